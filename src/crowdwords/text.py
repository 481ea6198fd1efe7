"""Sentences for players and hosts, in the language that their request asks for.

`t` and `plural` give English that remembers how it was made, so it can come from a constant, a
thread or another caller's task. `worded` translates it as it leaves, from `translations/`.
"""

import gettext
import io
import re
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Self

import polib

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("translations")
accepted_languages: ContextVar[str] = ContextVar("accepted_languages", default="")
"""The Accept-Language header of the request that is being answered."""

_RANGE = re.compile(r"([a-z]+|\*)[-\w]*(?:\s*;\s*q=([01](?:\.\d*)?))?")


class Text(str):
    """An English sentence, with the message and the values that it was made from."""

    forms: tuple[str, ...]
    values: dict[str, Any]

    def __new__(cls, forms: tuple[str, ...], values: dict[str, Any]) -> Self:
        text = super().__new__(cls, forms[0 if values.get("count") == 1 else -1].format(**values))
        text.forms, text.values = forms, values
        return text

    def __getnewargs__(self) -> tuple[tuple[str, ...], dict[str, Any]]:  # type: ignore[override]
        return self.forms, self.values


def t(message: str, /, **values: object) -> Text:
    """`message` is a literal for `str.format`, as in `t("At most {most:,} bans.", most=most)`."""
    return Text((message,), values)


def plural(one: str, other: str, count: int, /, **values: object) -> Text:
    """For example, `plural("{count} word is left.", "{count} words are left.", len(words))`."""
    return Text((one, other), {**values, "count": count})


def worded(text: str) -> str:
    """Returns a plain string in the request's language, or in English if there is no translation.

    Values that are themselves `Text` are translated too.
    """
    catalogue = _catalogue(language_for(accepted_languages.get()))
    if not isinstance(text, Text):
        return text and catalogue.gettext(text)  # gettext keeps its header under "".
    one, other = text.forms[0], text.forms[-1]
    if len(text.forms) == 1:
        message = catalogue.gettext(one)
    else:
        message = catalogue.ngettext(one, other, text.values["count"])
    return _Translator().vformat(message, (), text.values)


def language_for(header: str) -> str:
    """Returns the language that an Accept-Language header likes best, of those that there are."""
    ranges = _RANGE.findall(header[:256].lower())
    weighted = [(code, float(weight or 1)) for code, weight in ranges if code in languages()]
    code, weight = max(weighted, key=lambda each: each[1], default=(ENGLISH, 1))
    return code if weight else ENGLISH


@cache
def languages() -> frozenset[str]:
    return frozenset([ENGLISH, *(each.stem for each in CATALOGUES.glob("*.po"))])


# Translators: a thousand as your language writes it. Numbers take its separator.
_THOUSAND = t("1,000")


class _Translator(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == ",":
            return f"{value:,}".replace(",", worded(_THOUSAND).strip("01"))
        return format(worded(value) if isinstance(value, Text) else value, format_spec)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    compiled = polib.pofile(str(CATALOGUES / f"{language}.po"), encoding="utf-8").to_binary()
    return gettext.GNUTranslations(io.BytesIO(compiled))
