"""Crowd Wordle's JSON calls. docs/protocol-wordle.md describes each."""

from fastapi import APIRouter

from crowdwords.services import Services
from crowdwords.wordle.rooms import Rooms
from crowdwords.wordle.routes.hosting import hosting_routes
from crowdwords.wordle.routes.looking import looking_routes


def wordle_routers(services: Services, rooms: Rooms) -> list[APIRouter]:
    return [looking_routes(services, rooms), hosting_routes(services, rooms)]
