"""Matches on boards, through a real server: on SQLite, and in a cluster."""

from collections import Counter
from random import Random

from crowdwords.bots.matches import choose
from crowdwords.client import Client
from crowdwords.search import boards
from crowdwords.search.messages import BoardUpdate, Result
from crowdwords.search.paths import pack_steps, trace
from crowdwords.words.language import ENGLISH
from tests.search.worlds import World
from tests.servers import eventually


def free_letters(board):
    finds = board["finds"]
    taken = {cell for f in finds for cell in trace(f["x"], f["y"], pack_steps(f["steps"]))}
    return boards.free_letters(board["number"], "".join(board["rows"]), taken)


def free_words(board):
    """The common words that are left on a board, longest first."""
    letters = free_letters(board)
    found = sorted(boards.common_words(ENGLISH).find(letters), key=lambda find: -len(find.word))
    return [{"x": find.x, "y": find.y, "steps": find.steps} for find in found]


def act(world, action):
    return world.call("POST", f"/actions/{action}", world.key)


async def board_of(viewer, where=lambda board: True):
    """The newest board that the viewer has been sent, once it is as wanted."""

    def newest():
        sent = [each.fields for each in viewer.heard if isinstance(each, BoardUpdate)]
        return sent and where(sent[-1]) and sent[-1]

    await viewer.until(newest)
    return newest()


async def test_a_match_agrees_with_a_ledger_through_a_restart_and_a_rematch(nodes):
    here = World.create(nodes[0], mode="match", lobby=True, seconds=600, teams=2)
    there, players = here.on(nodes[1]), [nodes[0].player() for _ in range(2)]
    ledger, words = Counter(), []
    async with here.view(players[0]["token"]) as first, there.view(players[1]["token"]) as second:
        assert (first.status["match"]["phase"], first.status["teams"]) == ("lobby", 2)
        await eventually(lambda: here.get("/lobby")["size"] == 2)
        assert act(here, "start").json()["match"]["phase"] == "countdown"
        board = await board_of(second)
        assert (await second.claim(free_words(board)[0])).result is Result.NOT_NOW
        await second.until(lambda: second.status["match"]["phase"] == "play")
        assert sorted(each["team"] for each in board["players"]) == [1, 2]

        while board["number"] == 0:
            viewer, player = ((first, players[0]), (second, players[1]))[len(words) % 2]
            await viewer.until(lambda viewer=viewer: viewer.status["match"]["phase"] == "play")
            words.append(free_words(board)[0])
            outcome = await viewer.claim(words[-1], id=len(words))
            assert (outcome.result, outcome.first) == (Result.CLAIMED, False)
            ledger[player["name"]] += outcome.points
            board = await board_of(
                second, lambda b: b["number"] or (len(b["finds"]) == len(words) and not b["done"])
            )
        assert {each["name"]: each["points"] for each in board["players"]} == ledger
        assert (await first.claim(words[0], id=1)).result is Result.HELD
        assert (await second.claim(words[0], id=99)).result is Result.OFF_BOARD

    nodes[0].kill()
    nodes[0].start()
    assert here.get("/board", players[0]["token"]) == board
    won = here.claim(players[0]["token"], free_words(board)[0]).raise_for_status().json()
    ledger[players[0]["name"]] += won["points"]
    assert here.call("GET", "/missed").status_code == act(here, "rematch").status_code == 409
    act(there, "end").raise_for_status()
    late = free_words(here.get("/board", players[0]["token"]))[0]
    assert here.claim(players[0]["token"], late).json()["error"] == "not_now"

    standings = there.get("/standings", players[1]["token"])
    assert {each["name"]: each["points"] for each in standings["players"]} == ledger
    assert sorted(each["points"] for each in standings["teams"]) == sorted(ledger.values())
    assert standings["over"]
    assert [each["kind"] for each in standings["honours"]] == [
        "longest_word",
        "most_words",
        "first_word",
    ]
    found = {find["word"] for each in here.get("/boards")["boards"] for find in each["finds"]}
    missed = {each["word"] for each in here.get("/missed")["words"]}
    assert (len(missed), missed & found) == (8, set())

    async with there.view(players[1]["token"]) as second:
        assert act(here, "rematch").is_success
        assert act(here, "rematch").status_code == 409
        assert (await board_of(second, lambda b: b["match"] == 2))["finds"] == []
    assert {each["points"] for each in here.get("/standings")["players"]} == {0}
    assert (
        sum(each["points"] for each in here.get("/standings", period="all")["players"])
        == ledger.total()
    )


async def test_the_client_follows_its_board(server):
    async with Client(server.url) as client:
        host = await client.create_world(mode="match")
        async with client.search(host.id, await client.new_player()) as world:
            await world.until(lambda: world.board)
            find = choose(world.free_letters_on_board(), Random(1), world.language)
            await world.claim(find.x, find.y, find.steps)
            await world.until(lambda: len(world.free_letters_on_board()) == 80 - len(find.word))
        assert (await host.act("end"))["match"]["phase"] == "podium"


async def test_without_a_lobby_the_first_claim_starts_the_clock(server):
    world, token = World.create(server, mode="match", seconds=1), server.token()
    board = world.get("/board", token)
    assert world.get()["match"] == {"number": 1, "phase": "play", "seconds": 1, "ms_left": None}
    around = world.get("/letters", x=board["x"] - 1, y=board["y"], width=10, height=10)["rows"]
    assert around == [f" {row} " for row in board["rows"]]
    async with world.view() as screen:
        found = free_words(board)[0]
        world.claim(token, found).raise_for_status()
        assert world.call("DELETE", f"/claims/{found['x']}/{found['y']}", token).status_code == 409
        await screen.until(lambda: screen.status["match"]["phase"] == "podium")
    assert world.get("/standings")["over"]


def test_erasing_a_word_of_the_last_match_does_not_start_the_next_ones_clock(server):
    world, player = World.create(server, mode="match"), server.player()
    world.claim_all(player["token"], free_words(world.get("/board", player["token"]))[:1])
    world.host.act("end")
    world.host.act("rematch")
    world.host.undo(world.host.erase_player(player["id"])["id"])
    assert world.get()["match"]["ms_left"] is None


def test_a_claim_far_beyond_the_grid_is_no_path(serve, postgres):
    server = serve(database=postgres.new_database())
    refused = World.create(server, mode="match").claim(
        server.token(), {"x": 0, "y": 12**40, "steps": "rr"}
    )
    assert refused.json()["error"] == "not_a_path"


def test_a_podium_shows_the_teams_that_played_even_if_they_scored_nothing(server):
    world, token = World.create(server, mode="match", teams=4), server.token()
    world.claim(token, free_words(world.get("/board", token))[0]).raise_for_status()
    world.host.act("end")
    podium = world.get("/standings")
    assert [(each["team"], each["rank"]) for each in podium["teams"]] == [
        (1, 1),
        (2, 2),
        (3, 2),
        (4, 2),
    ]
    world.host.change(teams=2)
    assert world.get("/standings") == podium
    world.host.act("rematch")
    assert len(world.get("/standings")["teams"]) == 2


def test_the_hosts_words_come_first_among_those_that_were_missed(server):
    world = World.create(server, mode="match", words="magma zorp")
    world.get("/board", server.token())
    world.host.act("end")
    assert [each["word"] for each in world.get("/missed")["words"][:2]] == ["magma", "zorp"]


def test_a_seventh_player_gets_another_board_and_cannot_claim_on_the_first(server):
    world, tokens = World.create(server, mode="match"), [server.token() for _ in range(7)]
    dealt = [world.get("/board", token) for token in tokens]
    assert [board["number"] for board in dealt] == [0] * 6 + [1]
    assert dealt[5]["players"][:3] == dealt[2]["players"]
    assert world.get("/standings")["size"] == 7
    assert world.claim(tokens[6], free_words(dealt[0])[0]).json()["error"] == "off_board"
    assert world.claim(tokens[0], {"x": 7, "y": 0, "steps": "rrr"}).status_code == 422
    assert world.claim(tokens[0], {"x": 0, "y": 1200, "steps": "rrr"}).status_code == 422


def test_an_endless_world_has_standings_that_follow_its_scores_and_no_boards(server):
    world, players = World.create(server, title="Endless"), [server.player() for _ in range(2)]
    by_word = {}
    for found in world.free_words(-40, -40, 80, 80):
        by_word.setdefault(world.claim(server.token(), found).json()["word"], []).append(found)
        if any(len(each) > 1 for each in by_word.values()):
            break
    earlier = max(by_word.values(), key=len)[0]
    world.host.erase(boards.Box(earlier["x"], earlier["y"], 1, 1))  # The bonus passes on.
    scores = sorted(each["score"] for each in world.get("/leaderboard", limit=100)["leaders"])
    for period in "today", "week", "all":
        rows = world.get("/standings", world.key, period=period)["players"]
        assert sorted(each["points"] for each in rows if each["points"]) == scores
    assert world.call("GET", "/board", players[0]["token"]).status_code == 409
    assert server.http.post("/api/search", json={"teams": 2}).status_code == 422


def test_only_the_host_reads_every_players_points_from_the_boards(server):
    world, token = World.create(server, mode="match"), server.token()
    [won] = world.claim_all(token, free_words(world.get("/board", token))[:1])
    for secret, points in (world.key, won["points"]), (token, None), (None, None):
        [board] = world.get("/boards", secret)["boards"]
        assert [each["points"] for each in board["players"]] == [points]


def test_a_refused_change_of_settings_changes_nothing(server):
    puzzle = World.create(server, mode="puzzle", words="otter", lobby=True)
    before = puzzle.get()
    changes = {"difficulty": "winding", "seconds": 60, "title": "New", "chat_relay": True}
    assert puzzle.call("PATCH", "", puzzle.key, changes).json()["error"] == "no_chat"
    assert puzzle.get() == before
