from crowdwords.words.definitions import define
from crowdwords.words.language import ENGLISH


def test_a_definition_can_be_cached_and_so_can_its_absence(server):
    reply = server.http.get("/api/definitions/en/Geese")
    assert reply.json() == {"word": "geese", "base": "goose", "definition": define("goose").text}
    assert reply.headers["cache-control"] == "public, max-age=86400"
    for word in "qqq", min(ENGLISH.unsuitable):
        assert server.http.get(f"/api/definitions/en/{word}").json()["definition"] is None
    assert server.http.get(f"/api/definitions/en/{'a' * 41}").status_code == 422


def test_borrowing_keeps_the_hosts_own_clues(server):
    body = {"game": "wordle", "words": "otter: our mascot\ncrane\nqqqq", "borrow_clues": True}
    clues = server.http.post("/api/lists/preview", json=body).json()["clues"]
    assert clues == {"otter": "our mascot", "crane": define("crane").text}
