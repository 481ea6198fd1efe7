import pytest

from crowdwords.words.language import language, language_codes
from crowdwords.words.reader import read_list


def test_starters_are_listed_in_english_unless_another_language_is_asked_for(server):
    listed = server.http.get("/api/lists/starters").json()
    assert listed["language"] == "en"
    assert listed["lists"][0] == {"id": "farm", "title": "On the farm", "count": 20}
    spanish = server.http.get("/api/lists/starters?language=es").json()
    assert spanish["lists"][0]["title"] == "En la granja"
    assert server.http.get("/api/lists/starters?language=other").json()["lists"] == []
    assert server.http.get("/api/lists/starters?language=xx").status_code == 422
    assert server.http.get("/api/lists/starters/pirates?language=es").status_code == 404


def test_a_starters_text_can_be_sent_as_it_is(server):
    starter = server.http.get("/api/lists/starters/fruit?language=es").json()
    body = {"game": "search", "words": starter["words"], "language": starter["language"]}
    read = server.http.post("/api/lists/preview", json=body).json()
    assert (len(read["words"]), read["skipped"]) == (20, [])
    assert read["spellings"]["limon"] == "limón"
    assert read["clues"]["piña"] == "Lleva una corona de hojas"


@pytest.mark.parametrize("code", language_codes())
def test_every_starter_is_read_back_whole(code):
    for starter in language(code).starters.values():
        read = read_list(starter.text, 3, 12, code=code)
        assert read.clues == {entry.word: entry.clue for entry in starter.entries}, starter.id
