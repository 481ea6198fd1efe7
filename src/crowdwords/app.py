"""Builds and wires everything."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.responses import JSONResponse
from starlette.types import ASGIApp

from crowdwords.bus import Bus, LocalBus
from crowdwords.chat.twitch import TwitchChat
from crowdwords.daily.dailies import Dailies
from crowdwords.daily.practice import practice_routes
from crowdwords.daily.puzzle_routes import puzzle_routes
from crowdwords.daily.routes import today_routes
from crowdwords.daily.word_routes import word_routes
from crowdwords.days import use_time_zone
from crowdwords.errors import SetupError
from crowdwords.http.chat_routes import chat_routes
from crowdwords.http.definition_routes import definition_routes
from crowdwords.http.errors import ERROR_REPLIES, handle_errors
from crowdwords.http.guards import Guards
from crowdwords.http.join_routes import join_routes
from crowdwords.http.lesson_routes import lesson_routes
from crowdwords.http.lists import list_routes
from crowdwords.http.match_routes import match_routes
from crowdwords.http.pages import Pages
from crowdwords.http.participant_routes import participant_routes
from crowdwords.http.server_routes import VERSION, server_routes
from crowdwords.http.starter_routes import starter_routes
from crowdwords.places import MAIN, Places, Registry
from crowdwords.places.store import set_public_language
from crowdwords.players.addresses import Addresses
from crowdwords.players.limits import Budget, Limits
from crowdwords.players.tokens import Tokens
from crowdwords.realtime.connections import Connections
from crowdwords.realtime.gateway import Gateway, SocketHandlers
from crowdwords.search.live.worlds import open_worlds
from crowdwords.search.records.usage import world_usage
from crowdwords.search.routes import search_routers
from crowdwords.services import Services
from crowdwords.settings import Settings
from crowdwords.storage import Database, Lease
from crowdwords.storage.database import attach_database, explained
from crowdwords.storage.folder import sole_use_of
from crowdwords.storage.schema import migrate
from crowdwords.storage.secrets import read_secret
from crowdwords.tasks import spawn
from crowdwords.wordle.rooms import Rooms
from crowdwords.wordle.routes import wordle_routers
from crowdwords.wordle.usage import room_usage
from crowdwords.words.language import language_codes

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class App:
    http: ASGIApp
    connections: Connections


@asynccontextmanager
async def open_app(settings: Settings, most_connections: int) -> AsyncIterator[App]:
    async with open_services(settings) as services, AsyncExitStack() as stack:
        games: dict[str, SocketHandlers] = {}
        routers: list[APIRouter] = []

        dailies = Dailies(services)
        stack.callback(spawn(dailies.keep_pruned()).cancel)
        routers += [
            today_routes(dailies),
            word_routes(dailies),
            puzzle_routes(dailies),
            practice_routes(),
        ]

        token = settings.twitch_token.get_secret_value() if settings.twitch_token else None
        twitch = TwitchChat(settings.twitch_url, settings.twitch_login, token)
        stack.push_async_callback(twitch.close)

        games["wordle"] = rooms = Rooms(services, twitch)
        stack.push_async_callback(rooms.close)
        routers += wordle_routers(services, rooms)
        await rooms.open(MAIN)

        worlds = await stack.enter_async_context(open_worlds(services, twitch))
        games["search"] = worlds.registry
        routers += search_routers(services, worlds)
        registries: dict[str, Registry[Any]] = {"wordle": rooms.registry, "search": worlds.registry}
        routers += [
            routes(services, registries)
            for routes in (participant_routes, match_routes, lesson_routes, chat_routes)
        ]

        # Some connections are kept for HTTP, so that a full server can still say so.
        most_sockets = most_connections - min(256, most_connections // 4)
        gateway = Gateway(settings, services.tokens, services.addresses, games, most_sockets)
        stack.push_async_callback(gateway.close)
        connections = Connections(settings, services.addresses, gateway, most_connections)
        api = _api(services, routers)
        yield App(Guards(Pages(api, services), services), connections)


@asynccontextmanager
async def open_services(settings: Settings) -> AsyncIterator[Services]:
    use_time_zone(settings.time_zone)
    async with AsyncExitStack() as stack:
        database = stack.enter_context(open_database(settings))
        bus = await _open_bus(settings)
        stack.push_async_callback(bus.close)
        lease = Lease(database)
        if settings.database:
            await lease.start(exclusive=not bus.shared)
        stack.push_async_callback(lease.close)
        stack.callback(spawn(database.keep_tidy()).cancel)
        budget = Budget(settings, database.disk)
        places = Places(database, bus, budget)
        stack.callback(places.close)
        public = (await places.find("wordle", MAIN)).language
        if "language" in settings.model_fields_set and settings.language != public:
            log.warning(
                "The public games stay in %s: --language is for a new installation.", public
            )
        yield Services(
            settings=settings.model_copy(update={"language": public}),
            database=database,
            bus=bus,
            lease=lease,
            places=places,
            tokens=Tokens(await database.read(read_secret, "tokens")),
            addresses=Addresses(settings.trusted_proxies),
            limits=Limits(settings),
            budget=budget,
        )


@contextmanager
def open_database(settings: Settings) -> Iterator[Database]:
    """The database as a server has it: created, migrated, and in a data folder, its alone."""
    if settings.language not in language_codes():
        raise SetupError(f"--language must be one of {', '.join(language_codes())}.")
    with (
        nullcontext() if settings.database else sole_use_of(settings.data),
        attach_database(settings) as database,
    ):
        database.disk.prepare()
        with explained("open the database"), database.engines.writing.begin() as connection:
            if migrate(connection):
                set_public_language(connection, settings.language)
        yield database


def _api(services: Services, game_routers: list[APIRouter]) -> ASGIApp:
    api = FastAPI(
        title="Crowdwords",
        version=VERSION,
        openapi_url=None,
        redirect_slashes=False,
        responses=ERROR_REPLIES,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    handle_errors(api)
    # A plain function runs in a thread. FastAPI's own route would describe the API on the loop.
    api.add_route("/api/openapi.json", lambda request: JSONResponse(api.openapi()))
    shared = [routes(services) for routes in (list_routes, join_routes)]
    shared.append(starter_routes())
    usage = {"wordle": room_usage(), "search": world_usage()}
    for router in (server_routes(services, usage), definition_routes(), *game_routers, *shared):
        api.include_router(router)
    return api


async def _open_bus(settings: Settings) -> Bus:
    if not settings.nats:
        return LocalBus()
    from crowdwords.bus.nats import NatsBus  # Slow to import.

    return await NatsBus.connect(settings.nats)
