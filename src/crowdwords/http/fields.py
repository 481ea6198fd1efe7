"""Types for what people type."""

from typing import Annotated, Any, Literal

from fastapi import Path
from pydantic import AfterValidator, BaseModel, Field

from crowdwords.players.tokens import PLAYER_ID_BITS
from crowdwords.players.typed import one_line
from crowdwords.words.language import OTHER, language_codes

MOST_TEAMS = 4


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
