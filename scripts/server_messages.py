"""Brings the server's catalogues in line with its source, or with --check says where they differ.

It keeps one for each language that the pages have a catalogue for.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from crowdwords.text import CATALOGUES

PAGES_CATALOGUES = Path(__file__).parents[1] / "web" / "text"


def messages_in(folder: Path) -> Catalog:
    used = Catalog()
    found = extract_from_dir(
        folder,
        keywords={"t": None, "plural": (1, 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _, message, comments, _ in found:
        used.add(message, locations=[(file, 0)], auto_comments=comments)
    return used


def faults(catalogue: Catalog, used: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and message.id not in used:
            yield f"unused: {message.id!r}"
    for message in filter(lambda each: each.id, used):
        translated = catalogue.get(message.id)
        if not translated or translated.fuzzy or not all(_forms(translated.string)):
            yield f"missing: {message.id!r}"
        elif not fits(message, translated):
            yield f"placeholders differ: {message.id!r}"


def fits(message: Message, translated: Message) -> bool:
    """A plural's forms may leave out the count, as in "One word"."""
    optional = {("count", ""), ("count", ",")} if message.pluralizable else set()
    wanted = _placeholders(_forms(message.id)[-1]) - optional
    try:
        return translated.pluralizable == message.pluralizable and all(
            _placeholders(form) - optional == wanted for form in _forms(translated.string)
        )
    except ValueError:  # A brace is left open.
        return False


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _placeholders(form: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(form) if name is not None}


def read(language: str) -> Catalog:
    path = CATALOGUES / f"{language}.po"
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return read_po(file, locale=language)


def write(catalogue: Catalog) -> None:
    """Writes only the headers that gettext needs, since dates would change at every run."""
    with (CATALOGUES / f"{catalogue.locale}.po").open("wb") as file:
        headers = ["Content-Type: text/plain; charset=utf-8", f"Language: {catalogue.locale}"]
        headers.append(f"Plural-Forms: {catalogue.plural_forms}")
        lines = "".join(f'"{each}\\n"\n' for each in headers)
        file.write(f'msgid ""\nmsgstr ""\n{lines}\n'.encode())
        write_po(
            file,
            catalogue,
            width=0,
            omit_header=True,
            sort_output=True,
            ignore_obsolete=True,
            include_lineno=False,
        )


def main(check: bool) -> int:
    used, status = messages_in(CATALOGUES.parent), 0
    for language in sorted(each.stem for each in PAGES_CATALOGUES.glob("*.json")):
        catalogue = read(language)
        if not check:
            catalogue.update(used, no_fuzzy_matching=True)
            write(catalogue)
            continue
        for fault in faults(catalogue, used):
            print(f"{language}.po: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
