from crowdwords.words.language import ENGLISH
from tests.search.worlds import World
from tests.servers import bearer, wait_until
from tests.wordle.rooms import Room


def test_the_operator_finds_any_game_by_name_size_play_or_reports(serve, storage):
    server = serve(database=storage.database) if storage.database else serve()
    key = bearer(server.operator_key())
    room = Room.create(server, title="Year 5, 100%", words="lemon", preset="solo")
    room.vote("lemon")
    wait_until(lambda: room.get("/history")["games"])
    world, token = World.create(server, title="Reported"), server.token()
    world.claim_all(token, world.free_words()[:15])
    world.call("POST", "/reports", token, {"x": 0, "y": 0}).raise_for_status()
    large = Room.create(
        server, words="\n".join(f"{w}\t{'clue ' * 39}" for w in ENGLISH.answers[:100])
    )
    for _ in range(200):
        server.http.post("/api/wordle")

    def listing(**query):
        return server.http.get("/api/operator", headers=key, params=query).raise_for_status().json()

    def ids(**query):
        return [place["id"] for place in listing(**query)["places"]]

    assert (len(ids()), listing()["total"]) == (200, 205)
    assert ids(offset=200) == [large.id, world.id, room.id, "main", "main"]
    assert (
        ids(search="%") == ids(search="YEAR") == ids(search=room.get("/join")["code"]) == [room.id]
    )
    assert ids(search="\0nothing") == []
    assert ids(order="size", limit=2) == [large.id, world.id]
    assert set(ids(order="played", limit=2)) == {room.id, world.id}
    reported, other = listing(order="reports", limit=2)["places"]
    assert (reported["id"], reported["reports"], other["reports"]) == (world.id, 1, 0)
    assert reported["played_at"] > "2025"
    assert other["played_at"] is None
