"""Rooms in other languages and alphabets, with words of any length and with any guess."""

import json

import pytest

from crowdwords.client import Client, Reason
from crowdwords.players.names import generated_name
from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import VOTE_BYTES, vote_frame
from crowdwords.words.language import language
from tests.servers import bearer

GREEK = "θάλασσα"
AT_ONCE = {"instant": True, "wait_for_next": True}


@pytest.mark.parametrize(
    ("code", "written", "answer", "guess", "marks", "foreign"),
    [
        ("es", "ñandú", "ñandu", "sueño", "apapa", "house"),
        ("es", "la canción", "cancion", "montaña", "apcapaa", "weather"),
        ("fr", "pêche", "peche", "école", "ppaac", "which"),
        ("de", "die Größe", "grösse", "Grüße", "ccaccc", "should"),
        ("pt", "o coração", "coracao", "criança", "cpacapp", "weather"),
    ],
)
async def test_a_game_is_played_in_its_rooms_letters_and_words(
    server, room_at, code, written, answer, guess, marks, foreign
):
    room = room_at(server, words=written, language=code, **AT_ONCE)
    assert (room.now()["language"], room.now()["spelling"]) == (code, None)
    async with Client(server.url) as client:
        player = await client.new_player()
        async with client.wordle(room.id, player) as game:
            assert game.language is language(code)
            assert await game.vote(foreign) is Reason.NOT_A_WORD
            assert await game.vote(guess) is Reason.COUNTED
            await game.until(lambda: game.rows)
            assert game.rows == [(language(code).fold(guess), marks)]
            assert game.spelling is None
            assert await game.vote(answer.upper()) is Reason.COUNTED
            await game.until(lambda: game.points)
            assert (game.answer, game.spelling) == (answer, written)
            assert game.points["votes"][-1][1] == answer
            name = generated_name(game.board.ending.proposer_id, language(code))
    (ended,) = room.get("/history")["games"]
    assert (ended["answer"], ended["spelling"], ended["proposer"]) == (answer, written, name)
    assert (room.now()["spelling"], room.now()["proposer"]) == (written, name)
    assert [each["name"] for each in room.host.participants()] == [name]
    assert {(line["answer"], line["spelling"]) for line in room.host.export()} == {
        (answer, written)
    }


@pytest.mark.parametrize("code", ["es", "fr", "de", "pt"])
def test_a_room_without_a_list_draws_from_its_languages_answers(server, room_at, code):
    room, spoken = room_at(server, language=code), language(code)
    for _ in range(8):
        room.host.act("skip")
    for game in room.get("/history")["games"]:
        assert game["answer"] in spoken.answers
        assert game["spelling"] == spoken.spellings.get(game["answer"])


async def test_the_spelling_is_secret_until_the_game_ends_and_then_comes_first(server, room_at):
    room = room_at(server, words="ñandú", language="es", **AT_ONCE)
    tab = await room.join()
    assert json.loads((await tab.expect(m.Spelling)).json)["answer"] is None
    # The documented numbers: a to z are 0 to 25, and ñ is 26.
    assert await tab.send((26 | 13 << 10 | 3 << 15 | 20 << 20).to_bytes(4)) is Reason.COUNTED
    await tab.expect(m.GameUpdate)
    told = [each for each in tab.seen if isinstance(each, m.Spelling | m.GameUpdate)][-2]
    assert json.loads(told.json)["answer"] == ["ñandu", "ñandú"]
    assert await (await room.watch()).expect(m.Spelling) == told


@pytest.mark.parametrize(("word", "guess"), [(GREEK, "αλσθθθθ"), ("чайник", "кинйач")])
async def test_another_language_takes_any_of_its_lists_letters(server, room_at, word, guess):
    room = room_at(server, words=word, language="other", any_guess=False, **AT_ONCE)
    assert room.host.change(any_guess=False)["settings"]["any_guess"]
    async with (
        Client(server.url) as client,
        client.wordle(room.id, await client.new_player()) as game,
    ):
        assert await game.vote(guess) is Reason.COUNTED
        await game.until(lambda: game.rows)
        assert await game.vote(word.upper()) is Reason.COUNTED
        await game.until(lambda: game.answer)
        assert game.spelling == word


async def test_any_guess_takes_all_but_what_hides_a_blocked_word(server, room_at):
    room = room_at(server, words="planet", close_early=False, vote_seconds=300)
    tab = await room.join()
    assert await tab.vote("zzzzzz") is Reason.NOT_A_WORD
    room.host.change(any_guess=True)
    assert json.loads((await tab.expect(m.Spelling)).json)["any_guess"]
    counted = [await tab.vote(word) is Reason.COUNTED for word in ("zzzzzz", "xshitx", "grapes")]
    assert counted == [True, False, True]
    assert await tab.send((31).to_bytes(5)) is Reason.NOT_A_WORD, "No letter has this number."
    assert await tab.vote("xsexyx") is Reason.COUNTED
    room.host.change(strict_words=True)
    assert await tab.vote("zsexyz") is Reason.NOT_A_WORD


@pytest.mark.parametrize(
    ("answer", "guess"),
    [("cat", "dog"), ("butterfly", "chocolate"), ("hippopotamus", "refrigerator")],
)
async def test_words_have_3_to_12_letters(server, room_at, answer, guess):
    room = room_at(server, words=answer, **AT_ONCE)
    tab = await room.join()
    assert await tab.send(vote_frame(guess) + b"\0") is Reason.MALFORMED
    await tab.play(guess)
    assert (await tab.play(answer)).state is m.State.WON
    assert [row["word"] for row in room.now()["rows"]] == [guess, answer]
    assert room.host.strike(guess)["struck"] == [guess]


def test_a_vote_has_the_documented_size():
    assert dict(zip(range(3, 13), (4, 4, 4, 5, 6, 6, 7, 8, 8, 9), strict=True)) == VOTE_BYTES


def test_a_host_strikes_words_of_the_rooms_alphabet(server, room_at):
    room = room_at(server, language="de")
    assert room.host.strike("SCHÖN")["struck"] == ["schön"]
    assert room.host.allow("schon")["struck"] == ["schön"]
    assert room.host.allow("schön")["struck"] == []


def test_the_operator_chooses_the_public_language_of_a_new_installation_only(serve, room_at):
    server = serve(language="es")
    for asked in "es", "de":
        assert server.http.get("/api/server").json()["language"] == "es"
        assert room_at(server).now()["language"] == "es"
        assert server.http.get("/api/search/main").json()["language"] == "es"
        player = server.player()
        assert player["name"] == generated_name(player["id"], language("es"))
        assert ("The public games stay in es" in server.output) == (asked == "de")
        if asked == "es":
            server.options["language"] = "de"
            server.restart()


@pytest.mark.parametrize("game", ["wordle", "search"])
def test_names_follow_the_places_language(server, game):
    body = {"language": "es", "nicknames": True}
    path = f"/api/{game}/{server.http.post(f'/api/{game}', json=body).json()['id']}/me"
    player = server.player()
    headers = bearer(player["token"])
    name = server.http.get(path, headers=headers).json()["name"]
    assert name == generated_name(player["id"], language("es"))
    statuses = [
        server.http.put(path, headers=headers, json={"nickname": each}).status_code
        for each in (name, "La Polla", "Gato Negro")
    ]
    assert statuses == [422, 422, 200]
