"""Types for what people type."""

import unicodedata
from typing import Annotated, Any, Literal

from fastapi import Path
from pydantic import AfterValidator, BaseModel, Field

from crowdwords.players.tokens import PLAYER_ID_BITS
from crowdwords.words.language import OTHER, language_codes

MOST_TEAMS = 4
# These turn the text around them backwards.
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
_UNWANTED = frozenset(_DIRECTION_OVERRIDES + _BLANK_LETTERS)


def one_line(text: str) -> str:
    """Single spaces, and no control characters: PostgreSQL, for one, cannot store NUL."""
    shown = (
        " " if unicodedata.category(each) in ("Cc", "Cs") or each in _UNWANTED else each
        for each in text
    )
    return " ".join("".join(shown).split())


def _known_language(code: str) -> str:
    if code not in (codes := (*language_codes(), OTHER)):
        raise ValueError(f"must be one of {', '.join(codes)}")
    return code


LanguageCode = Annotated[str, AfterValidator(_known_language)]
Title = Annotated[str, Field(max_length=80), AfterValidator(one_line)]
PlayerId = Annotated[int, Path(gt=-(2**PLAYER_ID_BITS), lt=2**PLAYER_ID_BITS)]


class PlaceChanges(BaseModel):
    """The settings that both games have. What is missing or null stays as it is."""

    title: Title | None = None
    nicknames: bool | None = None
    hide_code: bool | None = None
    teams: Literal[0, 2, 3, 4] | None = None

    def place_settings(self) -> dict[str, Any]:
        return self.model_dump(include=set(PlaceChanges.model_fields), exclude_none=True)
