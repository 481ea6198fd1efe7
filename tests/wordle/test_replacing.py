"""A host replaces or edits the list of a room that keeps its code and its players."""

import json
import sqlite3
from contextlib import closing

import pytest

from crowdwords.client import Client, ClientError, Reason
from crowdwords.wordle import messages as m
from tests.servers import wait_until

AT_ONCE = {"instant": True, "wait_for_next": True}


def skip_to_the_end(room):
    """Returns the answers of the games that it skipped."""
    before = len(room.get("/history?limit=100")["games"])
    while room.now()["hold"] != "finished":
        room.host.act("skip")
    games = room.get("/history?limit=100")["games"]
    return sorted(game["answer"] for game in games[: len(games) - before])


async def test_the_game_in_play_ends_on_its_own_list(server, room_at):
    room = room_at(server, words="zorpal", **AT_ONCE)
    tab = await room.join()
    room.host.replace_words("blick")
    assert room.host.replace_words("café: a place for coffee")["words"] == ["cafe"]
    assert room.host.view()["list_waits"]
    assert (await tab.play("zorpal")).hold is m.Hold.NEXT
    room.host.act("next")
    await tab.expect(m.GameStart)
    assert not room.host.view()["list_waits"]
    assert (tab.board.info.listed_used, tab.board.info.listed) == (0, 1)
    room.host.act("clue")
    assert room.now()["clue"] == "a place for coffee"
    assert (await tab.play("cafe")).hold is m.Hold.FINISHED
    assert room.now()["spelling"] == "café"


@pytest.mark.parametrize("shown", ["at the start", "before the edit", "after the edit"])
async def test_the_word_in_play_takes_a_clue_that_is_added_or_corrected(server, room_at, shown):
    room = room_at(server, words="lemon", clue_at_start=shown == "at the start")
    tab = await room.join()
    fruit = "Word\tClue\nlemon\t{}\nmelon\ta sweet fruit"
    room.host.replace_words(fruit.format(""))
    assert room.host.view()["has_clues"]
    if shown == "before the edit":
        room.host.act("clue")
        assert room.now()["clue"] == "The list has no clue for this word."
    room.host.replace_words(fruit.format("a sour friut"))
    if shown == "after the edit":
        assert room.now()["clue"] is None
        room.host.act("clue")
    assert room.now()["clue"] == "a sour friut"
    room.host.replace_words(fruit.format("a sour fruit"))
    await tab.expect(m.Sync, lambda sync: sync.board.info.clue == "a sour fruit")
    room.host.replace_words("cat: it purrs")
    assert room.now()["clue"] == "a sour fruit"


def test_a_finished_list_is_followed_by_another_twice_over(server, room_at):
    room = room_at(server, words="lemon, melon")
    assert skip_to_the_end(room) == ["lemon", "melon"]
    for words in ["cat", "dog", "hen"], ["cat", "owl"]:
        room.host.replace_words(", ".join(words))
        room.host.change(hard_mode=True)
        assert room.now()["hold"] == "finished"
        room.host.act("next")
        assert skip_to_the_end(room) == words


def test_an_edit_plays_no_word_again_and_a_new_lesson_plays_them_all(server, room_at):
    words = ["ant", "bee", "cat", "dog", "elk", "fox"]
    room = room_at(server, words=", ".join(words))
    room.host.act("skip")
    dropped = room.get("/history")["games"][0]["answer"]
    edited = sorted({*words, "gnu"} - {dropped})
    room.host.replace_words(", ".join(edited))
    assert skip_to_the_end(room) == edited
    room.host.replace_words("ant, bee", new_lesson=True)
    room.host.act("next")
    assert skip_to_the_end(room) == ["ant", "bee"]


async def test_a_list_given_in_the_lobby_serves_the_first_game(server, room_at):
    room = room_at(server, words="lemon", lobby=True, **AT_ONCE)
    tab = await room.join()
    room.host.replace_words("zorpal")
    await tab.expect(m.Sync, lambda sync: sync.board.length == 6)
    room.host.act("start")
    assert (await tab.play("zorpal")).hold is m.Hold.FINISHED
    assert [game["number"] for game in room.get("/history")["games"]] == [1]


async def test_a_match_goes_on_with_the_new_list(server, room_at):
    room = room_at(server, words="lemon", match_games=5, **AT_ONCE)
    tab = await room.join()
    room.host.replace_words("cat")
    await tab.play("lemon")
    room.host.act("next")
    assert (room.now()["match"]["game"], room.now()["match"]["games"]) == (2, 2)
    await tab.play("cat")
    room.host.replace_words("owl")
    room.host.act("rematch")
    assert (await tab.play("owl")).state is m.State.WON


async def test_another_alphabet_comes_with_its_list(server, room_at):
    room = room_at(server, words="θάλασσα", language="other", **AT_ONCE)
    room.host.strike("θθθθθθ")
    async with (
        Client(server.url) as client,
        client.wordle(room.id, await client.new_player()) as game,
    ):
        room.host.replace_words("чайник")
        assert await game.vote("θάλασσα") is Reason.COUNTED
        await game.until(lambda: game.answer == "θαλασσα")
        room.host.act("next")
        await game.until(lambda: game.is_open)
        assert await game.vote("чайник") is Reason.COUNTED
        await game.until(lambda: game.answer == "чайник")
    tab = await room.watch()
    assert set(json.loads((await tab.expect(m.Spelling)).json)["alphabet"]) == set("чайник")
    assert room.host.allow("θθθθθθ")["struck"] == []


def test_chat_votes_in_the_alphabet_of_the_list_in_play(server, room_at):
    room = room_at(server, words="θάλασσα", language="other", chat_relay=True, **AT_ONCE)
    room.host.replace_words("чайник")
    for said in "Θάλασσα", "Чайник":
        message = {"source": "youtube", "user": "1", "name": "Mina", "text": said}
        room.call("POST", "/chat", room.key, {"messages": [message]}).raise_for_status()
        wait_until(lambda: room.now()["state"] == "won")
        room.host.act("next")


@pytest.mark.parametrize("words", ["", "a, b", "θάλασσα, ήλιος"])
def test_a_list_that_cannot_be_played_changes_nothing(server, room_at, words):
    room = room_at(server, words="la canción: se canta", language="es")
    with pytest.raises(ClientError):
        room.host.replace_words(words)
    assert room.get("/words", room.key) == {
        "words": ["cancion"],
        "clues": {"cancion": "se canta"},
        "spellings": {"cancion": "la canción"},
        "language": "es",
    }


def test_only_the_host_reads_or_replaces_the_list(server, room_at):
    room = room_at(server, words="lemon")
    for method in "GET", "PUT":
        assert room.call(method, "/words", server.token(), {"words": "cat"}).status_code == 403


async def test_both_lists_outlive_the_server_and_older_ones_are_removed(serve, room_at):
    server = serve()
    room = room_at(server, words="zorpal", **AT_ONCE)
    for words in "cat", "dog", "blick":
        room.host.replace_words(words)
    server.kill()
    with closing(sqlite3.connect(server.data / "crowdwords.sqlite3")) as link:
        assert set(link.execute("SELECT words FROM room_lists")) == {("zorpal",), ("blick",)}
    server.restart()
    tab = await room.join()
    await tab.play("zorpal")
    room.host.act("next")
    assert (await tab.play("blick")).hold is m.Hold.FINISHED
