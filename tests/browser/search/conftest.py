import pytest
from playwright.sync_api import expect

from tests.browser.search.player import Player
from tests.browser.search.racer import Racer
from tests.search.listed import ListedWorld


@pytest.fixture
def world(server):
    return ListedWorld.planted(server)


@pytest.fixture
def join(visit):
    """Opens a page as a new player. `prepare` gets the blank page first.

    Flights are instant unless `reduced_motion="no-preference"` is given.
    """

    def open_player(url, device="desktop", prepare=None, **options):
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        page = visit(None, device, **options)
        if prepare:
            prepare(page)
        page.goto(url)
        return Player(page)

    return open_player


@pytest.fixture
def race(visit):
    """Opens a match as a new player. `prepare` gets the blank page first."""

    def open_racer(world, device="phone", prepare=None):
        page = visit(None, device, reduced_motion="reduce")
        if prepare:
            prepare(page)
        page.goto(world.url)
        racer = Racer(page, world)
        expect(page.get_by_text("Live", exact=True).or_(racer.grid).first).to_be_visible()
        return racer

    return open_racer
