from crowdwords.words.language import ENGLISH
from tests.words.workbooks import ods, xlsx, zipped

ROWS = [["Palabra", "Pista"], ["años", "doce meses, cada uno"], ["la canción", "se canta"]]
CLUES = {"años": "doce meses, cada uno", "cancion": "se canta"}
TEXT = "".join(f"{word};{clue}\r\n" for word, clue in ROWS)
CELLS = {f"{'BC'[x]}{y + 3}": cell for y, row in enumerate(ROWS) for x, cell in enumerate(row)}


def upload(server, data, **query):
    return server.http.post("/api/lists/upload", params={"game": "search", **query}, content=data)


def preview(server, words, **more):
    return server.http.post("/api/lists/preview", json={"game": "search", "words": words, **more})


def test_every_kind_of_file_is_read_and_its_text_makes_the_game(server):
    files = [TEXT.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    for data in [*files, ods(ROWS), xlsx(Empty={}, Words={"A1": "Repaso", "D4": 7, **CELLS})]:
        read = upload(server, data).json()
        assert (read["language"], read["clues"]) == ("es", CLUES)
        assert read["spellings"] == {"cancion": "la canción"}
    made = server.http.post("/api/search", json={"words": read["text"], "language": "es"}).json()
    assert made["words"] == list(CLUES)


def test_the_sheet_that_was_read_is_named_if_there_are_others(server):
    read = upload(server, xlsx(Cover={"A1": "Spanish"}, First=CELLS, Second=CELLS)).json()
    assert read["clues"] == CLUES
    assert "“First”" in read["notes"][0]


def test_a_file_that_cannot_be_read_is_named_with_what_to_do(server):
    old_word = b"\xd0\xcf\x11\xe0" + bytes(60) + "WordDocument".encode("utf-16-le")
    for data, named in [
        (b"%PDF-1.7\notter heron", "PDF"),
        (zipped({"word/document.xml": "otter"}), "Word"),
        (old_word, "Word"),
        (rb"{\rtf1 otter}", "RTF"),
        (zipped({"collection.anki21": ""}), "Anki"),
        (zipped({"photo.txt": "otter"}), "not text"),
        (xlsx(Words=CELLS)[:-40], "damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
    ]:
        reply = upload(server, data)
        assert reply.status_code == 422
        assert named in reply.json()["message"]
        assert "paste" in reply.json()["message"]


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused(server):
    for data in [
        xlsx(Words={"A1": "otter" * 5_000_000}),
        xlsx(Words={"A1": "otter", "XFD1048576": "heron"}),
        xlsx(Words={"A1": "otter", "A1048576": "heron"}),
        ods([["otter"]], repeats=9000),
    ]:
        reply = upload(server, data)
        assert (reply.status_code, reply.json()["error"]) == (413, "too_large")
        assert "20 MB" in reply.json()["message"]
    assert upload(server, ods(ROWS)).json()["clues"] == CLUES


def test_only_the_preview_recognises_a_language(server):
    words = "perro: dog\naños: years\ncaballo: horse"
    assert preview(server, words).json()["language"] == "es"
    assert preview(server, words, language="en").json()["words"] == ["dog", "years", "horse"]
    assert upload(server, words.encode(), language="en").json()["language"] == "en"
    made = server.http.post("/api/search", json={"words": words}).json()
    assert (made["language"], made["words"]) == ("en", ["perro", "caballo"])
    assert made["skipped"][0]["text"] == "años"
    assert "language" in made["notes"][-1]


def test_the_host_can_overrule_the_columns(server):
    words = "english;spanish\nriver;río\ncloud;nube\nbridge;puente"
    read = preview(server, words).json()
    assert read["question"] in read["notes"]
    assert read["columns"][1] == {
        "name": "spanish",
        "sample": ["río", "nube", "puente"],
        "role": "clue",
    }
    swapped = preview(server, words, roles=["clue", "word"]).json()
    assert (swapped["language"], swapped["clues"]["rio"], swapped["notes"]) == ("es", "river", [])


def test_only_english_borrows_clues(server):
    assert preview(server, "otter", borrow_clues=True).json()["rows"][0]["clue"]
    assert preview(server, "pan", language="es", borrow_clues=True).status_code == 422


def test_the_longest_list_with_the_longest_clues_fits_a_request(server):
    words = [word for word in ENGLISH.dictionary if len(word) == 9][:5000]
    text = "#word\t#clue\n" + "".join(f"{word}\t{'clue ' * 40}\n" for word in words)
    assert server.http.post("/api/wordle", json={"words": text}).json()["words"] == words
