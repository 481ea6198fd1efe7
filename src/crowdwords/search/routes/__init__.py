"""The word search's JSON calls. docs/protocol-search.md describes each."""

from fastapi import APIRouter

from crowdwords.search.live.worlds import Worlds
from crowdwords.search.routes.hosting import hosting_routes
from crowdwords.search.routes.looking import looking_routes
from crowdwords.search.routes.matches import board_routes
from crowdwords.search.routes.playing import playing_routes
from crowdwords.search.routes.puzzles import puzzle_routes
from crowdwords.search.routes.timelapse import timelapse_routes
from crowdwords.services import Services


def search_routers(services: Services, worlds: Worlds) -> list[APIRouter]:
    groups = playing_routes, looking_routes, hosting_routes, board_routes, puzzle_routes
    return [routes(services, worlds) for routes in (*groups, timelapse_routes)]
