import csv
from collections import Counter

import pytest

from crowdwords.words.language import language
from tests.search.worlds import World

RUSSIAN = "школа\nкнига\nокно\nсобака\nдерево\nучитель"


def claim_one(world, token, word):
    return world.claim_all(token, world.words(among=[word])[:1])[0]


@pytest.mark.parametrize("code", ["es", "fr", "de", "pt"])
def test_a_world_has_its_languages_letters_words_and_planets(node, code):
    world, token, spoken = World.create(node, language=code), node.token(), language(code)
    described = world.get()
    assert (described["language"], described["grid"]["alphabet"]) == (code, spoken.alphabet)
    assert described["planets"] == described["grid"]["words"] == list(spoken.planets)
    rows = world.get("/letters", x=0, y=0, width=256, height=256)["rows"]
    counts = Counter("".join(rows))
    for letter, weight in zip(spoken.alphabet, spoken.weights, strict=True):
        assert counts[letter] == pytest.approx(64 * weight, rel=0.1, abs=50)

    own = {word for word in spoken.answers if word not in language("en").dictionary}
    assert world.claim(token, world.words(among=own)[0]).status_code == 201
    english = {"the", "and", "ate", "sit", "net", "tea", "sat", "ran"} - spoken.dictionary.keys()
    assert world.claim(token, world.words(among=english)[0]).json()["error"] == "not_a_word"


def test_the_planets_count_even_where_the_dictionary_lacks_them(node):
    spanish, token = language("es"), node.token()
    assert "urano" not in spanish.dictionary
    world = World.create(node, language="es")
    found = world.words(100, 100, 256, 256, among=["urano"])
    assert world.claim(token, found[0]).status_code == 201
    assert world.call("GET", "/score", token).json()["planets"] == ["urano"]
    assert world.get()["spellings"]["jupiter"] == "júpiter"


def test_a_hosts_spellings_are_described_and_exported_and_their_clues_found_by_them(node):
    words = "word\tdefinition\nla canción\tsong\naños\tyears\narbol\ttree"
    world, token = World.create(node, language="es", words=words), node.token()
    spellings = world.get()["spellings"]
    assert (spellings["cancion"], "arbol" in spellings) == ("la canción", False)
    world.call("PUT", "/clues", world.key, {"words": ["AÑOS"]}).raise_for_status()
    clues = {each["word"]: each["clue"] for each in world.get("/checklist")["words"]}
    assert (clues["años"], clues["cancion"]) == ("years", None)
    for word in "cancion", "años":
        claim_one(world, token, word)
    exported = world.call("GET", "/claims.csv", world.key).content.decode("utf-8-sig")
    rows = [(row["word"], row["spelling"]) for row in csv.DictReader(exported.splitlines())]
    assert rows == [("cancion", "la canción"), ("años", "años")]


def test_a_russian_list_is_all_that_counts_in_its_world(node):
    world, token = World.create(node, language="other", words=RUSSIAN), node.token()
    rows = world.get("/letters", x=-16, y=-16, width=32, height=32)["rows"]
    assert set("".join(rows)) == set(RUSSIAN) - {"\n"}
    assert world.claim(token, {"x": 900, "y": 900, "steps": "r" * 11}).status_code == 422
    for word in RUSSIAN.split():
        paths = world.words(-40, -40, 80, 80, among=[word])
        assert any(world.claim(token, path).status_code == 201 for path in paths)
    assert world.get("/checklist")["summary"]["finders"][0]["words"] == 6
    badges = {each["id"] for each in world.call("GET", "/score", token).json()["achievements"]}
    assert ("first_word" in badges, "astronomer" in badges) == (True, False)
