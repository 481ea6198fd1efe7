import pytest

from tests.servers import bearer


@pytest.mark.parametrize(
    ("method", "path", "content", "status"),
    [
        ("GET", "/api/nothing", None, 404),
        ("GET", "/api/wordle/%00", None, 404),
        ("GET", "/api/wordle/main/me", None, 401),
        ("GET", "/api/wordle/main/history?limit=x", None, 422),
        ("PUT", "/api/auth", None, 405),
        ("POST", "/api/wordle", b"{", 422),
        ("POST", "/api/wordle", b"\xff\xfe{", 400),
        ("POST", "/api/wordle", b'{"vote_seconds": NaN}', 422),
        ("POST", "/api/wordle", b'{"title": "\\ud800"}', 422),
        ("POST", "/api/wordle", b" " * 1_500_000, 413),
        ("POST", "/api/wordle", iter([b" " * 500_000] * 3), 413),
    ],
    ids=lambda value: str(value)[:30] if isinstance(value, str | bytes | int) else "",
)
def test_every_error_has_a_code_and_a_message(server, method, path, content, status):
    headers = {"Content-Type": "application/json"}
    reply = server.http.request(method, path, content=content, headers=headers)
    assert (reply.status_code, set(reply.json())) == (status, {"error", "message"})


def test_tokens_outlive_a_restart(serve):
    server = serve()
    player = server.player()
    me = server.restart().http.get("/api/wordle/main/me", headers=bearer(player["token"]))
    assert me.json()["name"] == player["name"]


def test_an_address_gets_limited_tokens_and_games(serve):
    server = serve(
        address_token_burst=3, address_tokens_per_second=0.01, address_creations_per_hour=20
    )

    def statuses(path, times, address):
        headers = {"X-Forwarded-For": address}
        return [server.http.post(path, headers=headers).status_code for _ in range(times)]

    assert statuses("/api/auth", 4, "203.0.113.1") == [200, 200, 200, 429]
    assert statuses("/api/auth", 4, "127.0.0.1") == [200] * 4
    for _ in range(5):
        headers = {"X-Forwarded-For": "203.0.113.1"}
        refused = server.http.post("/api/search", json={"words": "ox"}, headers=headers)
        assert refused.status_code == 422
    assert statuses("/api/wordle", 21, "203.0.113.1") == [201] * 20 + [429]


def test_a_list_is_previewed_and_a_long_one_refused(serve):
    server = serve(list_words=2)

    def preview(words):
        return server.http.post("/api/lists/preview", json={"game": "search", "words": words})

    assert (
        preview("Owl - a night bird\nBat - a flying mammal").json()["clues"]["owl"]
        == "a night bird"
    )
    assert preview("owl bat cat").status_code == 422


def test_a_code_leads_to_a_link_that_others_can_open(serve, server):
    room = server.http.post("/api/wordle", json={"title": "Quiz"}).json()["id"]
    invitation = server.http.get(f"/api/codes/{room[:4].upper()} {room[4:]}").json()
    assert (invitation["game"], invitation["title"]) == ("wordle", "Quiz")
    assert not invitation["reachable"]
    assert server.http.get(f"/api/search/{room}/join").status_code == 404
    assert server.http.get(f"/api/wordle/{room}/qr.svg").headers["content-type"] == "image/svg+xml"

    proxied = {"Host": "words.example", "X-Forwarded-Proto": "https"}
    invitation = server.http.get(f"/api/wordle/{room}/join", headers=proxied).json()
    assert (invitation["url"], invitation["reachable"]) == (
        f"https://words.example/wordle/{room}",
        True,
    )

    public = serve(public_url="https://play.example/")
    invitation = public.http.get("/api/search/main/join", headers=proxied).json()
    assert invitation["url"] == "https://play.example/search/main"


def test_only_the_operator_lists_places(server):
    made = server.http.post("/api/wordle").json()
    assert server.http.get("/api/operator").status_code == 401
    assert server.http.get("/api/operator", headers=bearer(made["host_key"])).status_code == 403
    listed = server.http.get("/api/operator", headers=bearer(server.operator_key())).json()
    assert listed["places"][0]["id"] == made["id"]
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert made["id"].encode() in stored
    assert made["host_key"].encode() not in stored


def test_a_body_is_json_whatever_it_is_labelled(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert server.http.post("/api/auth", content=b"{}", headers=form).status_code == 200
    assert server.http.post("/api/wordle", content=b'{"words": "lemon"}').json()["words"] == [
        "lemon"
    ]


def test_an_address_gets_limited_large_views(server):
    def status(side):
        box = {"x": 0, "y": 0, "width": side, "height": side}
        headers = {"X-Forwarded-For": "203.0.113.77"}
        return server.http.get("/api/search/main/claims", params=box, headers=headers).status_code

    assert {status(65) for _ in range(60)} == {200}
    assert 429 in (status(65) for _ in range(2000))
    assert status(64) == 200
