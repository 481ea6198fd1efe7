"""The calls about matches that both games share: the standings, the lobby and teams."""

import time
from collections.abc import Mapping
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from crowdwords.errors import Refusal
from crowdwords.http.callers import HostKey, Token, admitted, player_of, spend
from crowdwords.http.fields import MOST_TEAMS, PlayerId
from crowdwords.places import (
    MAIN,
    Game,
    Participant,
    Place,
    Registry,
    participants,
    standings,
    streams,
)
from crowdwords.places.match import Honour, MatchStatus
from crowdwords.places.standings import Period, Span, Standing
from crowdwords.services import Services
from crowdwords.text import t

_SHOWN_IN_HOSTED = 10
_SHOWN_IN_PUBLIC = 100
_SHOWN_IN_LOBBY = 100


class PlayerStanding(BaseModel):
    name: str
    points: int
    rank: int
    team: int | None


class TeamStanding(BaseModel):
    team: int
    points: int
    wins: int | None
    rank: int


class PlayerHonour(BaseModel):
    kind: str
    name: str
    word: str | None
    value: int


class Standings(BaseModel):
    period: Span
    over: bool
    you: PlayerStanding | None
    players: list[PlayerStanding]
    size: int
    teams: list[TeamStanding]
    honours: list[PlayerHonour]


class LobbyPlayer(BaseModel):
    name: str
    team: int | None


class Lobby(BaseModel):
    players: list[LobbyPlayer]
    size: int


class TeamChoice(BaseModel):
    team: int = Field(ge=1, le=MOST_TEAMS)


def match_routes(services: Services, games: Mapping[str, Registry[Any]]) -> APIRouter:
    router = APIRouter(prefix="/api/{game}/{place}", tags=["Matches"])
    places, database = services.places, services.database

    async def move(place: Place, who: Participant, team: int, by_host: bool) -> None:
        if team > place.teams:
            raise Refusal(409, "no_team", t("This game has no such team."))
        if place.chat_team and (team == place.teams) != (who.id < 0):
            raise Refusal(409, "no_team", t("Chat plays as a team of its own."))
        match = await (await games[place.game].open(place.id)).match_status()
        await allow_team_change(services, place, match, in_play_too=by_host)
        await places.change(place, lambda link: participants.set_team(link, place, who, team))

    @router.get("/standings")
    async def read_standings(
        game: Game,
        place: str,
        secret: Token,
        limit: Annotated[int, Query(ge=1, le=5000)] = _SHOWN_IN_PUBLIC,
        period: Span | None = None,
    ) -> Standings:
        """Best first. A player's token adds `you`, and the host's key lifts the limit of ten."""
        player = services.tokens.player_of(secret) if secret else None
        found = (await games[game].access(place)).place
        if not secret or player is not None:
            limit = min(limit, _SHOWN_IN_PUBLIC if found.id == MAIN else _SHOWN_IN_HOSTED)
        elif not await places.is_host(found, secret):
            player_of(services, secret)
        match: MatchStatus = await (await games[game].open(place)).match_status()
        span = period or ("match" if match.is_match else "today")
        if found.id == MAIN and span in ("week", "all"):  # These can have millions of players.
            spend(services.limits.address_large_views, "large views")
        return await database.read(_standings, found, match, span, limit, player)

    @router.get("/lobby")
    async def read_lobby(game: Game, place: str) -> Lobby:
        """The names of up to 100 who are here. A public game lists nobody."""
        access = await games[game].access(place)
        present = [*await (await games[game].open(place)).present()]
        listed = islice(present, 0 if access.place.id == MAIN else _SHOWN_IN_LOBBY)
        people = await database.read(participants.read, access.place.key, list(listed))
        players = [
            LobbyPlayer(name=each.public_name(access.place.nicknames), team=each.team)
            for each in people.values()
            if not each.removed
        ]
        return Lobby(players=players, size=len(present))

    @router.put("/me/team", status_code=204)
    async def choose_team(game: Game, place: str, token: Token, body: TeamChoice) -> None:
        """Choose your team, in the lobby or at the podium."""
        player, access = await admitted(services, games[game], place, token)
        await move(access.place, Participant(player), body.team, by_host=False)

    @router.put("/participants/{player}/team", status_code=204)
    async def move_to_team(
        game: Game, place: str, player: PlayerId, key: HostKey, body: TeamChoice
    ) -> None:
        found = await places.authorize(game, place, key)
        await move(found, Participant.with_id(player), body.team, by_host=True)

    return router


async def allow_team_change(
    services: Services, place: Place, match: MatchStatus, in_play_too: bool = False
) -> None:
    """Raises Refusal if teams cannot change now. A change leaves a finished match as it was."""
    if match.phase == "podium":
        await services.database.write(standings.keep_teams, place.key, match.number, place.teams)
    elif match.phase != "lobby" and not in_play_too:
        raise Refusal(409, "not_now", t("Teams can change only in the lobby, or after a match."))


def _standings(
    connection: Connection,
    place: Place,
    match: MatchStatus,
    span: Span,
    limit: int,
    player: int | None,
) -> Standings:
    if span == "stream":
        period = streams.period(connection, place.key, time.time())
    else:
        period = Period.at(span, time.time(), match.number)
    leaders = standings.leaders(connection, place.key, period, limit)
    you = None if player is None else standings.standing_of(connection, place.key, period, player)
    honours = match.honours if period.span == "match" else ()
    shown: list[Standing | Honour] = [*leaders, *honours, *([you] if you else [])]
    people = participants.read(connection, place.key, {each.participant for each in shown})

    def row(standing: Standing) -> PlayerStanding:
        name = people[standing.participant].public_name(place.nicknames)
        return PlayerStanding(
            name=name, points=standing.points, rank=standing.rank, team=standing.team
        )

    over = match.is_match and match.phase == "podium"
    earned: dict[str, PlayerHonour] = {}
    for kind, participant, word, value in honours:
        if kind not in earned and not people[participant].removed:
            name = people[participant].public_name(place.nicknames)
            earned[kind] = PlayerHonour(kind=kind, name=name, word=word, value=value)
    return Standings(
        period=span,
        over=over,
        you=row(you) if you else None,
        players=list(map(row, leaders)),
        size=standings.size(connection, place.key, period),
        teams=_teams(connection, place, match, period) if place.teams or over else [],
        honours=list(earned.values()),
    )


def _teams(
    connection: Connection, place: Place, match: MatchStatus, period: Period
) -> list[TeamStanding]:
    """Wins come first, in a game that counts them, and points break ties."""
    points = standings.team_points(connection, place.key, period)
    wins = dict(enumerate(match.team_wins, 1)) if period.span == "match" else {}
    kept = standings.kept_team_count(connection, place.key, match.number)
    teams = range(1, 1 + (place.teams if kept is None or period.span != "match" else kept))
    merit = {team: (wins.get(team, 0), points.get(team, 0)) for team in teams}
    rows = [
        TeamStanding(
            team=team,
            points=points.get(team, 0),
            wins=wins.get(team),
            rank=1 + sum(other > own for other in merit.values()),
        )
        for team, own in merit.items()
    ]
    return sorted(rows, key=lambda row: row.rank)
