"""Points, matches and teams, over real sockets, on SQLite and in a cluster."""

import json
from collections import Counter

from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import pack
from tests.servers import eventually
from tests.wordle.reference import plain_points

BY_HAND = {"vote_seconds": 300, "close_early": False, "wait_for_next": True}
ANSWERS = {4: "plum", 5: "lemon", 6: "orange"}
MISSES = {4: ["lump", "tree"], 5: ["melon", "crane"], 6: ["garden", "little"]}


async def told(tab, kind, where=lambda _: True):
    return json.loads((await tab.expect(kind, lambda each: where(json.loads(each.json)))).json)


async def play_round(room, votes):
    tag = room.now()["tag"]
    for count, (tab, word) in enumerate(votes, 1):
        while tab.board.tag != tag or tab.board.hold or tab.board.ending:
            await tab.receive()
        assert await tab.vote(word) is m.Reason.COUNTED
        await eventually(lambda count=count: room.now()["votes"] == count)
    room.host.act("close")


async def test_a_match_agrees_with_a_ledger_through_a_restart_and_a_rematch(nodes, room_at):
    words = " ".join(ANSWERS.values())
    room = room_at(nodes[0], words=words, match_games=2, lobby=True, nicknames=True, **BY_HAND)
    tabs = [await room.on(nodes[n % len(nodes)]).join() for n in range(3)]
    for tab, name in zip(tabs, ["Ana", "Ben", "Cy"], strict=True):
        room.call("PUT", "/me", tab.player["token"], {"nickname": name}).raise_for_status()
    await eventually(
        lambda: {p["name"] for p in room.get("/lobby")["players"]} == {"Ana", "Ben", "Cy"}
    )
    room.host.act("start")
    await told(tabs[1], m.MatchUpdate, lambda match: match["phase"] == "countdown")
    assert await tabs[1].vote("crane") is m.Reason.ON_HOLD

    ledger = Counter()
    for number in 1, 2:
        length = room.now()["length"]
        answer, (near, far) = ANSWERS[length], MISSES[length]
        rounds = [{0: answer, 1: far, 2: far}, {1: near, 2: answer, 0: answer}]
        await play_round(room, [(tabs[n], word) for n, word in rounds[0].items()])
        assert sum(each["points"] for each in room.get("/standings")["players"]) == ledger.total()
        if number == 2:
            nodes[0].kill()
            nodes[0].start()
            tabs = [await room.on(tab.server).join(tab.player) for tab in tabs]
            await eventually(lambda: room.call("GET", "/host", room.key).is_success)
        await play_round(room, [(tabs[n], word) for n, word in rounds[1].items()])
        earned = plain_points(answer, [far, answer], rounds)
        ledger.update({n: sum(each) for n, each in earned.items()})
        for n, tab in enumerate(tabs):
            card = await told(tab, m.YourPoints, lambda card, number=number: card["game"] == number)
            rank = 1 + sum(other > ledger[n] for other in ledger.values())
            assert [vote[-1] for vote in card["votes"]] == earned[n]
            assert (card["total"], card["rank"], card["size"]) == (ledger[n], rank, 3)
            assert (card["rank_before"] is None) == (number == 1)
        if number == 1:
            room.host.act("next")

    standings = room.get("/standings", tabs[2].player["token"])
    assert (standings["over"], standings["you"]["name"]) == (True, "Cy")
    assert [each["points"] for each in standings["players"]] == sorted(ledger.values())[::-1]
    honours = {each["kind"]: (each["name"], each["value"]) for each in standings["honours"]}
    assert (honours["first_to_answer"], honours["quickest_answer"]) == (("Ana", 2), ("Ana", 1))
    assert (await told(await room.join(tabs[0].player), m.YourPoints))["total"] == ledger[0]

    room.host.ban(tabs[0].player["id"])
    assert "Ana" not in room.call("GET", "/standings").text
    room.host.act("rematch")
    assert (room.get("/standings")["players"], room.now()["match"]["number"]) == ([], 2)
    assert room.get("/standings", period="all")["size"] == 2


async def test_a_ban_and_its_lifting_correct_the_ranks_that_players_were_told(nodes, room_at):
    room = room_at(nodes[0], words="lemon", match_games=1, **BY_HAND)
    first, second = [await room.on(node).join() for node in (nodes[0], nodes[-1])]
    await play_round(room, [(first, "lemon"), (second, "lemon")])

    async def ranking(tab):
        card = await told(tab, m.YourPoints)
        return card["rank"], card["size"]

    assert await ranking(second) == (2, 2)
    room.host.ban(first.player["id"])
    assert await ranking(second) == (1, 1)
    assert await ranking(await room.on(nodes[-1]).join(second.player)) == (1, 1)
    room.host.unban(first.player["id"])
    assert await ranking(second) == (2, 2)


async def test_only_the_host_sees_past_the_top_ten(server, room_at):
    room = room_at(server, words="lemon", **BY_HAND)
    tabs = await room.crowd(12)
    await play_round(room, [(tab, "lemon") for tab in tabs[:11]] + [(tabs[11], "shaft")])
    shown = room.get("/standings", tabs[11].player["token"], limit=100)
    assert [each["rank"] for each in shown["players"]] == [1] + [2] * 9
    assert shown["you"] == {"name": tabs[11].player["name"], "points": 0, "rank": 12, "team": None}
    assert (shown["period"], shown["over"]) == ("today", False)
    assert len(room.host.standings("week")["players"]) == 12
    assert room.call("GET", "/standings", "wrong").status_code == 401


async def test_teams_see_each_others_marks_and_never_their_letters(nodes, room_at):
    room = room_at(nodes[0], words="lemon", teams=2, match_games=1, **BY_HAND)
    tabs = [await room.on(nodes[n % len(nodes)]).join() for n in range(4)]
    screen = await room.on(nodes[-1]).watch()
    assert [(await told(tab, m.MatchUpdate))["team"] for tab in tabs] == [1, 2, 1, 2]
    assert room.call("PUT", "/me/team", tabs[0].player["token"], {"team": 2}).status_code == 409

    await play_round(room, zip(tabs, ["fjord", "nymph", "fjord", "vixen"], strict=True))
    await tabs[0].expect(m.GameUpdate)
    assert await tabs[0].vote("fjord") is m.Reason.ALREADY_PLAYED
    assert await tabs[0].vote("waltz") is m.Reason.COUNTED
    await tabs[2].expect(m.VoteStream, lambda stream: pack("waltz") in stream.words)
    for tab in tabs[1], screen:
        match = await told(tab, m.MatchUpdate, lambda match: match["boards"][0]["marks"])
        assert [board["marks"] for board in match["boards"]] == [["aapaa"], ["pacaa"]]
        await tab.expect(m.LiveData, lambda data: data.state is m.State.VOTING)
        for secret in "fjord", "waltz":
            assert str(pack(secret)) not in repr(tab.seen)
            assert secret not in repr(tab.seen) + str([room.now(), room.host.view()])
    assert (screen.board.rows, [row.word for row in tabs[1].board.rows]) == ((), [pack("nymph")])

    room.host.move(tabs[0].player["id"], 2)
    await tabs[0].expect(m.Sync, lambda sync: sync.board.rows == tabs[1].board.rows)
    await eventually(lambda: room.now()["votes"] == 0)
    await play_round(room, [(tabs[2], "melon"), (tabs[0], "lemon")])
    match = await told(screen, m.MatchUpdate, lambda match: match["phase"] == "podium")
    assert [(each["words"], each["won"]) for each in match["boards"]] == [
        (["fjord", "melon"], False),
        (["nymph", "lemon"], True),
    ]
    assert [(each["team"], each["wins"]) for each in room.get("/standings")["teams"]] == [
        (2, 1),
        (1, 0),
    ]
    await tabs[2].expect(m.GameUpdate, lambda update: update.state is m.State.LOST)

    podium = room.get("/standings")
    room.call("PUT", "/me/team", tabs[0].player["token"], {"team": 1}).raise_for_status()
    assert room.get("/standings") == podium
    for teams in 4, 0:
        room.host.change(teams=teams)
        assert room.get("/standings") == podium


async def test_teams_are_chosen_and_changed_in_the_lobby(server, room_at):
    room = room_at(server, lobby=True, match_games=3, **BY_HAND)
    tabs = await room.crowd(3)
    await eventually(lambda: len(room.host.participants()) == 3)
    room.host.change(teams=3)
    chosen = [(await told(tab, m.MatchUpdate, lambda match: match["team"]))["team"] for tab in tabs]
    assert sorted(chosen) == [1, 2, 3]
    for tab in tabs:
        room.call("PUT", "/me/team", tab.player["token"], {"team": 3}).raise_for_status()
    assert [each["team"] for each in room.get("/lobby")["players"]] == [3, 3, 3]
    room.host.change(teams=0)
    await told(
        tabs[0], m.MatchUpdate, lambda match: match["names_version"] > 4 and not match["boards"]
    )
    room.host.act("start")
    assert room.call("PATCH", "", room.key, {"teams": 2}).status_code == 409
    await play_round(room, [(tab, "roate") for tab in tabs])
    assert room.now()["rows"][0]["votes"] == 3
