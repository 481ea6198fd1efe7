import os
import socket
import socketserver
from contextlib import suppress
from itertools import product
from select import select
from threading import Thread

import pytest
from selenium.webdriver import Keys

from tests.search.finding import cells_of
from tests.search.listed import ListedWorld
from tests.wordle.rooms import Room

LOADS = int(os.environ.get("LOADS", "10"))
MIDDLE = list(product(range(-7, 7), repeat=2))


def test_a_player_joins_by_code_and_votes(server, page):
    room = Room.create(server, words="abide", nicknames=True, vote_seconds=300, close_early=False)
    page.open(server.url)
    page.fill("Room code", room.id.lower())
    page.press("Join")
    page.fill("Your name", "Mina")
    page.press("Join in")
    page.until(lambda: page.run("return !document.querySelector('dialog[open]')"))
    page.type("crane" + Keys.ENTER)
    page.expect_text("CRANE counted")
    assert [(each["name"], each["word"]) for each in room.host.view()["players"]] == [
        ("Mina", "crane")
    ]
    room.host.act("close")
    page.find("//*[starts-with(@aria-label, 'Guess 2, open')]")


def test_a_host_creates_a_room_and_runs_a_round(server, page):
    page.open(server.url)
    page.press("Host a game")
    page.press("Classroom")
    page.fill("Your own words", "magma")
    page.find("//*[@aria-label='Words']/li")
    page.press("Create the room")
    page.press("Start")
    saved = page.run("return JSON.parse(localStorage['crowdwords.hosted'])[0]")
    room = Room(server, saved["id"], saved["key"])
    page.until(lambda: room.now()["hold"] != "lobby")
    room.host.change(close_early=False, vote_seconds=300)
    room.vote("magma")
    page.press("Close the vote")
    page.until(lambda: room.now()["answer"] == "magma")


def test_a_player_traces_and_claims_a_word(server, page):
    world = ListedWorld.planted(server)
    (otter,) = world.find("otter")
    page.open(world.link(otter["x"], otter["y"]))
    page.trace(cells_of(otter))
    page.expect_text("on the list!")
    page.press("Claim")
    page.until(lambda: world.claimed() == ["otter"])
    assert not page.cells_without_letters(cells_of(otter), 44)


def test_letters_are_drawn_on_every_load(server, page):
    """The two scales are painted in different ways: as text, and from stamps."""
    world = ListedWorld.planted(server)
    world.rival_claims(*world.find("otter", "badger"))
    for load in range(LOADS):
        scale = (44, 20)[load % 2]
        page.open(world.link(0, 0, scale))
        assert not page.cells_without_letters(MIDDLE, scale), f"load {load}"


@pytest.fixture
def fontless_url(server):
    """The server, behind a relay that drops each connection on which a font is asked for."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", server.port)) as far:
                other = {self.request: far, far: self.request}
                while True:
                    for end in select(list(other), [], [])[0]:
                        if not (data := end.recv(65536)) or b".woff2 HTTP/" in data:
                            return
                        other[end].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever).start()
        yield f"http://127.0.0.1:{relay.server_address[1]}"
        relay.shutdown()


def test_letters_are_drawn_when_their_font_cannot_be_fetched(server, page, fontless_url):
    world = ListedWorld.planted(server)
    world.rival_claims(*world.find("otter", "badger"))
    page.open(world.link(0, 0, 44, fontless_url))
    assert not page.cells_without_letters(MIDDLE, 44)
