import pytest

from crowdwords.words.clues import with_blanks
from crowdwords.words.language import language


@pytest.mark.parametrize(
    ("answer", "clue", "shown"),
    [
        ("ring", "Worn during a wedding", "Worn during a wedding"),
        ("heat", "Ripens wheat in a theatre", "Ripens wheat in a theatre"),
        ("ring", "Bells RING, and a ring's ringing rings", "Bells ____, and a ____'s ____ ____"),
        ("ring", "An earring is one", "An ____ is one"),
        ("heat", "To preheat, use a heater", "To ____, use a ____"),
        ("bake", "Baking is what a baker does", "____ is what a ____ does"),
        ("swim", "A swimmer does it", "A ____ does it"),
        ("city", "Cities are big", "____ are big"),
        ("cat", "Cats catch mice, says the CAT.", "____ catch mice, says the ____."),
        ("delta", "Rivers end in Déltas", "Rivers end in ____"),
    ],
)
def test_a_clue_hides_only_its_own_word(answer, clue, shown):
    assert with_blanks(clue, answer) == shown


@pytest.mark.parametrize(
    ("code", "answer", "clue", "shown"),
    [
        ("es", "años", "Cumple AÑOS cada año", "Cumple ____ cada año"),
        ("es", "cancion", "Canción, o canciones que se cantan", "____, o ____ que se cantan"),
        ("de", "grösse", "Die Größe, nicht das Große", "Die ____, nicht das Große"),
        ("es", "pinguino", "der Pinguin, ein Vogel", "der Pinguin, ein Vogel"),
        ("es", "hotel", "das Hotel, die Unterkunft", "das ____, die Unterkunft"),
        ("es", "hotel", "hotel 酒店", "____ 酒店"),
        ("es", "doce", "doce: 12", "____: 12"),
        ("fr", "manger", "Nous mangeons, il mange", "Nous ____, il ____"),
    ],
)
def test_a_clue_is_blanked_in_its_own_language(code, answer, clue, shown):
    assert with_blanks(clue, answer, language(code)) == shown


@pytest.mark.parametrize(
    ("code", "answer", "clue"),
    [
        ("es", "pinguino", "der Pinguin"),
        ("es", "hotel", "das Hotel, -s"),
        ("es", "hotel", "Hotel!"),
        ("es", "papa", "der Papa"),
        ("en", "hotel", "l'hôtel (m.)"),
        ("en", "taxi", "il taxi"),
        ("fr", "dance", "to dance (verb)"),
        ("other", "hotel", "het hotel"),
    ],
)
def test_a_translation_is_shown_as_it_was_written(code, answer, clue):
    assert with_blanks(clue, answer, language(code)) == clue


def test_a_phrase_is_blanked_whole():
    clue = "Ice cream is cream and ice; two ice-creams"
    assert with_blanks(clue, "icecream") == "____ is cream and ice; two ____"
