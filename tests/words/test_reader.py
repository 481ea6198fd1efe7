import csv
import io
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.errors import Refusal
from crowdwords.words.language import Language
from crowdwords.words.reader import read_list, text_of

FRUIT = ["apple", "banana", "cherry"]
CLUES = {"apple": "a red, round fruit", "banana": "long and yellow", "cherry": "it has a stone"}


def read(text):
    return read_list(text, 3, 12)


def reasons(text):
    return {skipped.text: skipped.reason for skipped in read(text).skipped}


@pytest.mark.parametrize(
    "text",
    [
        "apple\nbanana\ncherry",
        "\ufeffApple\r\n\r\nBANANA \r\n cherry\r\napple\r\n",
        "apple\rbanana\u2028cherry",
        "apple,banana,cherry",
        "apple, banana,\ncherry.",
        "apple; banana;cherry;",
        "apple ; banana ,\ncherry ; apple ,",
        "apple\tbanana\tcherry",
        "apple banana  cherry",
        "apple\xa0banana\u3000cherry",
        "apple banana apple\ncherry",
        "apple, banana; cherry\tapple | banana",
        "apple / banana / cherry",
        "ap\u200bple\nba\xadnana\n\u200echerry",
        "\"apple\", 'banana', “cherry”",
        '"apple" "banana" «cherry»',
        '["apple", "banana", "cherry"]',
        '"apple\nbanana\ncherry',
        "- apple\n* banana\n• cherry",
        "\uf0b7\tapple\no\tbanana\n-cherry",
        "- [ ] apple\n- [x] **banana**\n---\n🍒 cherry",
        "• apple • banana • cherry",
        "1. apple\n2) banana\n(3) cherry",
        "1.apple\n2.banana\n10.cherry",
        "1 apple\n2 banana\n3 cherry",
        "1 - apple\n2: banana\n#3 cherry",
        "a. apple\nb) banana\niii. cherry",
        "1.\tapple\n2.\tbanana\n3.\tcherry",
        "1. apple 2. banana 3. cherry",
        "1,apple\n2,banana\n3,cherry",
        "apple,,\n,,\nbanana,,\ncherry,,",
        "No.,Word\n1,apple\n2,banana\n3,cherry",
        "Word,Level\napple,easy\nbanana,easy\ncherry,hard",
        "Word 1,Word 2\napple,banana\ncherry,",
        "```text\napple\nbanana\ncherry\n```",
        "apple (n.)\nbanana (noun)\ncherry™",
        "apple (n.), banana (n.), cherry",
        "ap·ple\nba·nan·a · cher\u2027ry",
        "apple: ______\nbanana: ______\ncherry: ______",
        "Spelling Words\tSight Words\napple\tbanana\ncherry",
        "word,level\napple,easy\nbanana,easy\ncherry,hard",
        "- apple - banana - cherry",
        "apple, banana; cherry\nbanana, cherry; apple",
        "Sight Words,Week 1\napple,banana\ncherry,",
        "Word: apple\nWord: banana\nWord: cherry",
        "Week 1: apple\nWeek 1: banana, cherry",
        "Word,Teacher,Level\napple,Ng,easy\nbanana,,easy\ncherry,,hard",
    ],
)
def test_plain_lists(text):
    result = read(text)
    assert (result.words, result.clues, result.skipped) == (FRUIT, {}, [])


def defined(line, header=""):
    lines = [line.format(n=n, word=word, clue=CLUES[word]) for n, word in enumerate(FRUIT, 1)]
    return header + "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        defined('{word},"{clue}"', "word,definition\n"),
        defined("{word},{clue}", "Word,Definition\n"),
        defined('"{word}","{clue}"', '\ufeff"Term","Meaning"\r\n'),
        defined('"{word}" , "{clue}"'),
        defined('{word},"{clue}"'),
        defined("{word}, {clue}"),
        defined("{word};{clue}", "sep=;\nWort;Bedeutung\n"),
        defined("{word}\t{clue}"),
        defined("{n}\t{word}\t{clue}"),
        defined("{n}. {word}\t{clue}"),
        defined("{clue}\t{word}"),
        defined("{clue}\t{word}", "Clue\tAnswer\n"),
        defined(',{n},{word},noun,"{clue}",', ",#,Vocabulary word,Part of speech,Definition,\n"),
        defined("{word};{clue};An example of it.", "Word;Description;Example\n"),
        defined("| {word} | {clue} |", "| Word | Clue |\n| --- | --- |\n"),
        defined("{word};{clue}", "Term;In your own words\n"),
        defined("{word} - {clue}"),
        defined("{word} - {clue}", "Word - Definition\n"),
        defined("{n}. {word}: {clue}"),
        defined("• {word} (n.) \N{EN DASH} {clue}"),
        defined("{word}\N{EM DASH}{clue}"),
        defined("{word} = {clue}"),
        defined("{n}. **{word}:** {clue}"),
        defined("{word} (n.) {clue}"),
        defined("{word} (SAY-it): {clue}"),
        defined("Word: {word}\nDefinition: {clue}\n"),
        defined("Clue: {clue}\nAnswer: {word}"),
        defined("### {word}\nDefinition: {clue}"),
        defined("{n}. {word}\nMeaning: {clue}"),
        defined("{word}\t- {clue}"),
        defined('"{word}": "{clue}"'),
        defined("{word} ({clue})"),
        defined('{word},"{clue}"', "word,clue\n").replace("red, round", "red,\r\nround"),
    ],
)
def test_definitions_become_clues(text):
    result = read(text)
    assert (result.words, result.clues, result.skipped) == (FRUIT, CLUES, [])


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (defined("{word}\t{clue}", "Fruit\t\n\t\nWord\tDefinition\n"), "Fruit"),
        (
            defined("{word};{clue}", "Week 3\nword;meaning\n"),
            "Week 3",
        ),
        (defined("{word};{clue}", "Fruit;Fact\n"), "Fruit, Fact"),
        (defined("{word};{clue};{n}", "word;clue;level\n") + "\nTotal;;6", "Total"),
        ("Words\napple\nbanana\ncherry", "Words"),
        ("Fruit:\napple banana cherry", "Fruit:"),
        ("# Fruit\napple\nbanana\ncherry", "# Fruit"),
        ("Fruit\n1. apple\n2. banana\n3. cherry", "Fruit"),
        ("Year 5 spellings\napple\nbanana\ncherry", "Year 5 spellings"),
        ("Year 5 spellings\napple banana cherry", "Year 5 spellings"),
        ("Week 1: apple, banana\ncherry", "Week 1"),
        (
            defined("{word};{clue};An example.", "Fruit;Meaning;Example\n"),
            "Fruit, Meaning, Example",
        ),
        ("question, answer\napple, a fruit\nbanana, a fruit too\ncherry, red", "question, answer"),
        ("Name: ____ Date: __/__\n\n1. apple\n2. banana\n3. cherry", "Name: ____ Date: __/__"),
        (defined("{n}.\t{word} - {clue}\na.\tExample: I ate it."), "a. Example: I ate it."),
        ("Week 1: apple banana cherry", "Week 1"),
        ("Unit 3: Fruit\napple\nbanana\ncherry", "Unit 3: Fruit"),
        (defined("Word: {word}\nSynonyms: sweet, treat\nClue: {clue}"), "Synonyms: sweet, treat"),
        ("Words: apple banana cherry", "Words"),
        ("Fruit: apple, banana, cherry", "Fruit"),
    ],
)
def test_titles_are_named_and_are_not_words(text, title):
    assert read(text).words == FRUIT
    assert list(reasons(text)) == [title]


@pytest.mark.parametrize(
    "text",
    [
        "apple\nice cream\nbanana\ncherry",
        "ice cream\napple\nbanana\ncherry",
        "apple, ice cream, banana, cherry",
        "apple, ice cream\nbanana, cherry",
        'apple "ice cream" banana cherry',
        "1. apple 2. ice cream 3. banana 4. cherry",
        defined("{word}: {clue}", "ice cream: cold, sweet, soft\n"),
        defined("{word};{clue}", "word;clue\nice cream;dessert\n"),
    ],
)
def test_a_phrase_is_named_and_never_split(text):
    assert read(text).words == FRUIT
    assert list(reasons(text)) == ["ice cream"]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("well-known", "hyphen"),
        ("don\N{RIGHT SINGLE QUOTATION MARK}t", "apostrophe"),
        ("h2o", "digits"),
        ("1984", "digits"),
        ("3 apples", "more than one word"),
        ("lily of the valley", "more than one word"),
        ("яблоко", "outside this game"),
        ("苹果", "script"),
        ("and/or", "symbols"),
        ("crÃªpe", "garbled"),
        ("xKfqPzWmnb", "an id"),
        ("ox", "fewer than 3"),
        ("photosynthesis", "more than 12"),
        ("Shít", "not allowed"),
        ("🍕", "symbols"),
    ],
)
@pytest.mark.parametrize("separator", ["\n", ", "])
def test_what_cannot_be_used_is_named_with_its_reason(entry, reason, separator):
    text = separator.join(["apple", entry, "banana", "cherry"])
    assert read(text).words == FRUIT
    assert reason in reasons(text)[entry]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_fold(form):
    text = unicodedata.normalize(form, "Café, NAÏVE, Straße, Æther, smørbrød, œuvre, ﬁancé, cafe")
    assert read(text).words == [
        "cafe",
        "naive",
        "strasse",
        "aether",
        "smorbrod",
        "oeuvre",
        "fiance",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "word, clue, riddle, puzzle",
        "answer, river, stone\nfield, cloud, grass",
        "river, answer, stone\nfield, term, hint",
        "river, answer, stone\nfield, term, hint\napple, house, mouse",
        "warm, cold\nquestion, answer\nlarge, small",
        "answer\nriver\nstone",
        "question, answer, because, friend\npeople, school, house, garden",
        "clue, answer, puzzle, riddle\nsecret, detective, mystery, suspect",
        "year, week, term, date\nmonth, hour, minute, second",
    ],
)
def test_words_that_could_be_headings_are_still_words(text):
    assert read(text).words == text.replace(",", "").split()


def test_one_word_definitions_need_a_header_or_a_mark():
    for text in ("word,meaning\nhappy,glad\nlarge,big", "happy - glad; large - big"):
        assert read(text).clues == {"happy": "glad", "large": "big"}
    assert read("happy: glad, merry, jolly").clues == {"happy": "glad, merry, jolly"}
    ambiguous = read("happy,glad\nlarge,big\nquick,fast")
    assert len(ambiguous.words) == 6
    assert ambiguous.notes == [ambiguous.question] != [""]
    answered = read_list("happy,glad\nlarge,big", 3, 12, roles=["clue", "word"])
    assert (answered.clues, answered.notes) == ({"glad": "happy", "big": "large"}, [])


def test_a_header_that_could_be_words_is_named():
    assert "question, answer" in reasons("question, answer\nwarm, cold")


def test_flashcards_keep_their_definitions_whole():
    cards = read(
        "cell wall\trigid layer of a plant, fungus, or bacterium\n"
        "food web\tlinks of producers, consumers, and decomposers\n"
        "biome\ta region such as desert, tundra"
    )
    assert (cards.words, cards.clues) == (["biome"], {"biome": "a region such as desert, tundra"})
    assert [each.text for each in cards.skipped] == ["cell wall", "food web"]
    for delimiter in "\t,":
        synonyms = read(f"abate{delimiter}lessen; reduce\ncandid{delimiter}frank; honest")
        assert synonyms.clues == {"abate": "lessen; reduce", "candid": "frank; honest"}


def test_labelled_groups_are_all_read_alike():
    text = "Animals: horse, sheep, tiger\nFruit: apple, grape\nColours: green"
    assert read(text).words == ["horse", "sheep", "tiger", "apple", "grape", "green"]
    assert list(reasons(text)) == ["Animals", "Fruit", "Colours"]
    assert read("Easy: cat, dog, fish\nHard: okapi, ice cream").words == [
        "cat",
        "dog",
        "fish",
        "okapi",
    ]
    glossary = read("Happy: glad\nHuge: big, large, vast\nTiny: small")
    assert glossary.words == ["happy", "huge", "tiny"]


@pytest.mark.parametrize(
    "piece",
    [
        "Name __ ",
        "word,",
        "Sight Words,",
        "a - ",
        "a (n.) ",
        "(",
        "a·",
        "Word: a\nClue: b\n",
        "a n. b ",
    ],
)
def test_no_repeated_piece_holds_the_reader_up(piece):
    """A pattern that backtracks without bound would never finish."""
    assert "apple" in read(piece * (100_000 // len(piece)) + "x\napple").words


def test_two_words_between_spaces_may_be_a_phrase():
    result = read("ice cream\nhot dog")
    assert result.words == ["ice", "cream", "hot", "dog"]
    assert "Spaces" in result.notes[0]


def test_definitions_with_no_mark_are_not_split_into_words():
    result = read("apple a red fruit\nbanana the yellow one")
    assert (result.words, len(result.skipped)) == ([], 2)


def test_cells_that_are_not_read_are_shown():
    text = "apple,pear,a red fruit\nbanana,plum,long and yellow\n,,it has a stone"
    assert reasons(text) == {"it has a stone": "a definition with no word beside it"}
    assert [(column.sample[0], column.role) for column in read(text).columns] == [
        ("apple", "word"),
        ("pear", "unused"),
        ("a red fruit", "clue"),
    ]


def test_a_stray_quote_does_not_swallow_the_next_rows():
    assert read('word,clue\napple,"a red fruit\nbanana,yellow\ncherry,small').words == FRUIT


def test_a_repeated_word_keeps_its_first_definition():
    text = "apple\napple: a fruit\nApple: a firm"
    assert read(text).clues == {"apple": "a fruit"}
    assert "twice" in reasons(text)["Apple"]


@pytest.mark.parametrize("filler", ["word ", "語", "𝄞", "x\x07\ud800"])
def test_clues_are_short_printable_lines(filler):
    clue = read(f"word,clue\napple,{filler * 300}").clues["apple"]
    assert clue.endswith("…")
    assert clue.isprintable()
    assert len(clue) <= 200
    assert len(clue.encode()) <= 600


def test_text_that_was_decoded_wrongly_is_pointed_out():
    result = read(
        "café: a place\napple: a fruit, or pâté".encode("cp1252").decode(errors="replace")
    )
    assert result.words == ["apple"]
    assert "garbled" in result.skipped[0].reason
    assert "garbled" in result.notes[0]


def test_a_list_over_the_limit_is_refused_but_repeats_do_not_count():
    assert read_list("apple banana cherry apple", 3, 12, most_words=3).words == FRUIT
    with pytest.raises(Refusal, match="more than 2 words"):
        read_list("apple banana cherry", 3, 12, most_words=2)


def test_a_cell_too_long_for_the_csv_module_is_read():
    assert read(f"word,clue\napple,{'x' * 200_000}\nbanana,yellow").words == FRUIT[:2]


WORDS = st.lists(
    st.sampled_from([*FRUIT, "damson", "elder", "fig", "grape", "kiwi", "lemon", "mango"]),
    min_size=1,
    unique=True,
)
CASES = st.sampled_from([str.lower, str.upper, str.title])
WRAPPERS = st.sampled_from(["{}", '"{}"', "“{}”", "'{}'", " {}\xa0", "\u200b{}", "- {}", "7. {}"])
LINE_ENDS = ["\n", "\r\n", "\n\n", ",\n"]
# After another separator, a comma or "; " could be that of a definition, so no line mixes them.
WITHIN_LINES = st.sampled_from([[",", ", "], [";", "; "], [";", "\t"]])


@given(WORDS, st.data())
def test_a_messy_list_reads_like_the_clean_one(words, data):
    wrapper, separators = data.draw(WRAPPERS), st.sampled_from(LINE_ENDS + data.draw(WITHIN_LINES))
    text = "".join(
        wrapper.format(data.draw(CASES)(word)) + data.draw(separators) for word in words + words[:1]
    )
    assert (read(text).words, read(text).skipped) == (words, [])


@given(
    WORDS,
    st.text(st.sampled_from(list("ab ,;:-\t\n\"'")), max_size=20),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_spreadsheet_with_a_header_reads_back(words, middle, delimiter, quoting):
    file, clue = io.StringIO(), f"x{middle}x"
    rows = [("Word", "Definition"), *((word, clue) for word in words)]
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(rows)
    assert read(file.getvalue()).clues == dict.fromkeys(words, " ".join(clue.split()))


PIECES = [*",;:|\t\n\"'()-=•#1. ", " - ", "word", "clue", "apple", "a b c", "\ud800", "é"]


@given(st.lists(st.sampled_from(PIECES) | st.characters()))
def test_any_text_gives_a_sound_result(pieces):
    result = read("".join(pieces))
    assert all(word.isascii() and word.isalpha() and 3 <= len(word) <= 12 for word in result.words)
    assert len(set(result.words)) == len(result.words)
    assert result.clues.keys() <= set(result.words)
    assert all(skipped.text.encode() and skipped.reason for skipped in result.skipped)


def exact(rows):
    """The text that the form sends, and saves as a file."""
    file = io.StringIO()
    defused = [[re.sub(r"^(?='*[-=+@])", "'", cell) for cell in row] for row in rows]
    csv.writer(file, delimiter="\t").writerows([("#word", "#clue"), *defused])
    return file.getvalue()


@given(st.lists(st.sampled_from([*PIECES, "<br>", "**", "the ", "Week 1", "@"])))
def test_the_rows_that_were_shown_read_back_the_same(pieces):
    first = read_list("".join(pieces), 3, 12, phrases=True)
    again = read(exact((row.text, row.clue) for row in first.rows))
    assert (again.words, again.clues, again.spellings) == (
        first.words,
        first.clues,
        first.spellings,
    )
    assert len(again.rows) == len(first.rows)


def test_the_forms_rows_are_taken_as_they_stand():
    rows = [("Words", ""), ("word", "clue"), ("bold", "**a** <br> &amp;"), ("sum", "=1+1")]
    result = read(exact([*rows, ("cat, dog", "")]))
    assert [(row.text, row.clue) for row in result.rows if not row.fault] == rows
    assert result.skipped[0].text == "cat, dog"


def spoken(text, code=None):
    return read_list(text, 3, 12, code=code, recognise=True)


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("es", "los años, la Canción, pingüino", ["años", "cancion", "pinguino"]),
        ("de", "schön, schon, die Straße", ["schön", "schon", "strasse"]),
        ("fr", "l'école, la pêche, cœur", ["ecole", "peche", "coeur"]),
        ("pt", "o coração\na maçã", ["coracao", "maca"]),
        ("en", "To swim, an otter, the piñata", ["swim", "otter", "pinata"]),
        ("other", "Σκύλος, θάλασσα", ["σκυλοσ", "θαλασσα"]),
        ("other", "чай, ёлка, соба́ка, їжак", ["чай", "елка", "собака", "їжак"]),
        ("other", "łąka, żółw, ørn", ["łąka", "żółw", "ørn"]),
    ],
)
def test_words_are_in_their_languages_letters(code, text, words):
    result = spoken(text, code)
    assert (result.words, result.skipped) == (words, [])
    assert result.alphabet == ("".join(sorted(set("".join(words)))) if code == "other" else "")
    assert all(spelling in text for spelling in result.spellings.values())


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        ("es", "papa", "papá"),
        ("es", "el cura", "la cura"),
        ("de", "Maße", "Masse"),
        ("en", "resume", "résumé"),
    ],
)
def test_two_entries_that_are_typed_alike_are_not_merged_in_silence(code, first, second):
    result = spoken(f"{first}\n{second}\n{first.upper()}".replace("MASSE", "maße"), code)
    assert len(result.words) == 1
    assert [(each.text, first in each.reason) for each in result.skipped] == [(second, True)]


def test_english_takes_no_letter_from_a_word_in_silence():
    result = read("años, schön, Bär, otter")
    assert (result.language, result.words) == ("en", ["bar", "otter"])
    assert ["Español" in each.reason or "Deutsch" in each.reason for each in result.skipped] == [
        True
    ] * 2
    assert any("Bär" in note for note in result.notes)


def test_a_list_in_another_language_than_the_games_is_pointed_out():
    for text in ("perro, gato, caballo, conejo", "farfalla, finestra, formaggio, ragazzo"):
        assert "language" in read(text).notes[0]
    assert [row.unknown for row in read("otter, heorn").rows] == [False, True]


def test_past_32_letters_the_rarest_are_left_out():
    result = spoken("abcdefghijkl, mnopqrstuvwx, yzáčďéěí, cab, žába", "other")
    assert (len(result.alphabet), [each.text for each in result.skipped]) == (32, ["žába"])
    assert "33 letters" in result.notes[0]


@pytest.mark.parametrize(
    "text", ["苹果\n香蕉\n图书馆", "كتاب\nمدرسة", "שלום\nמחברת", "किताब\nपानी", "ねこ\nさくら"]
)
def test_a_script_that_the_games_cannot_play_is_named(text):
    result = spoken(text)
    assert (result.language, result.words) == ("other", [])
    assert "script" in result.notes[0]


def test_recognising_a_language_loads_no_dictionary(monkeypatch):
    monkeypatch.setattr(Language, "dictionary", property(lambda _: pytest.fail("It was loaded.")))
    assert spoken("perro, gato, caballo").language == "es"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["été\nélève\nfée", "ÉTÉ\nÉLÈVE", "maçã\npão\nmãe", "Tür\nBär\nsüß", "\x1b[1mcafé\x1b[0m"],
)
def test_a_file_that_is_thick_with_accents_or_colour_codes_is_text(text, encoding):
    assert text_of(text.encode(encoding)) == (text, "")


def test_a_file_in_another_scripts_old_encoding_gives_no_word():
    result = read(text_of("туча\nдождь\nснег".encode("cp1251"))[0])
    assert result.words == []
    assert ["garbled" in each.reason for each in result.skipped] == [True] * 3


GREEK = {
    "ο σκύλος": "der Hund",
    "η γάτα": "die Katze",
    "το σπίτι": "das Haus",
    "το νερό": "das Wasser",
}


@pytest.mark.parametrize(
    ("header", "line", "code"),
    [
        ("Griechisch\tDeutsch\n", "{0}\t{1}", None),
        ("Griechisch\tDeutsch\n", "{0}\t{1}", "other"),
        ("Deutsch;Griechisch\n", "{1};{0}", "other"),
        ("", "{0}\t{1}", None),
        ("", "{1}\t{0}", "other"),
        ("", "{0}", None),
    ],
)
def test_greek_articles_are_shown_but_not_typed(header, line, code):
    text = header + "\n".join(line.format(*pair) for pair in GREEK.items())
    found = read_list(text, 3, 12, code=code, recognise=True)
    assert (found.language, found.words) == ("other", ["σκυλοσ", "γατα", "σπιτι", "νερο"])
    assert list(found.spellings.values()) == list(GREEK)
    assert list(found.clues.values()) == (list(GREEK.values()) if "{1}" in line else [])


def test_a_first_word_that_leads_one_entry_is_no_article():
    text = "Hund\tde hond\nHaus\thet huis\nKind\thet kind\nbis bald\ttot ziens"
    found = read_list(f"Deutsch\tNiederländisch\n{text}", 3, 12, code="other")
    assert found.words == ["hond", "huis", "kind"]
    assert [(each.text, each.reason) for each in found.skipped] == [
        ("tot ziens", "more than one word")
    ]


@pytest.mark.parametrize(
    ("code", "written", "word"),
    [
        ("en", "ice cream", "icecream"),
        ("en", "an X-ray", "xray"),
        ("fr", "aujourd'hui", "aujourdhui"),
        ("fr", "la salle de bains", "salledebains"),
        ("fr", "se lever", "lever"),
        ("es", "año nuevo", "añonuevo"),
        ("de", "Wurzel", "wurzel"),
    ],
)
def test_an_entry_of_a_checked_list_is_shown_as_it_was_written(code, written, word):
    exact = read_list(f"#word\t#clue\n{written}\tsome clue", 3, 12, code=code)
    typed = read_list(f"{written}: some clue", 3, 12, code=code, phrases=True)
    assert exact.spellings == typed.spellings == {word: written}
