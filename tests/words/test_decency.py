import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.words.decency import is_decent
from crowdwords.words.language import ENGLISH, language

INDECENT = """fuck|FUCK|Fück|ｆｕｃｋ|f u c k|f.u.c.k|fu ck|fuuuuck|sh1t|$hit|5h!t|a55|@ss|asss
    |s1ut|Mr Fuckface|xXfuckXx|BigDick|big_dick_69|dick123|sh1t99|you a s s|ass hole|n1gg3r|fuk
    |f\u200buck|fu\u0441k|shit!|Scunthorpe cunt|b1tch3s|i am hitler|bullshitter9000
    |Horny Bob|sexy|u r an idiot|dyke|Van Dyke fuck|sl\u03c5t|\u0412IT\u0421\u041d|harshshit"""
ALSO_NAMES = set("boong cooly cumming gipsy gypsy hebe hore lez mong nance poon".split())  # noqa: SIM905
DECENT = """Scunthorpe|Cassandra|Hancock|grape|Dickens|Dickson|Sussex|Penistone|assassin|Class 5B
    |therapist|cocktail|Matsushita|Ashita|Kshitij|Yoshito|Nazia|Nazir|Analise|Titus|Fanny|Nigel
    |Niger|Bonner|Shiite|Shiitake|Cumberbatch|Hassan|Sam 455|as|Bob|Anna L|Ana L|Josh It|Tom S|Mong
    |Siriporn|José|李明|Zoë|Brisk Otter 42|Pakistan|Japan|Spicy|Woop|Coco N|Al A|🙂|
    |Harshit|Harshita|Dikshit|Rakshith|Van Dyke|Ann van Dyke|VanDyke|De Cock|Dildora|Pornchanok
    |Randy|Lynch|Wang Dong|Willy|Ponce|Essex|Анастасия|Νίκος"""


@pytest.mark.parametrize("text", [text.strip() for text in INDECENT.split("|")])
def test_disguised_words_are_caught(text):
    assert not is_decent(text)


@pytest.mark.parametrize("text", [text.strip() for text in DECENT.split("|")])
def test_names_and_innocent_words_pass(text):
    assert is_decent(text)


def test_everyday_words_pass_and_blocked_ones_do_not():
    assert all(map(is_decent, ENGLISH.answers))
    assert set(filter(is_decent, ENGLISH.blocked)) == ALSO_NAMES


@given(st.text(max_size=40))
def test_an_obscenity_is_caught_beside_any_text(text):
    assert not is_decent(f"{text} fuck")


@pytest.mark.parametrize(
    ("code", "fine", "rude"),
    [
        ("es", "Gato Negro, Año Nuevo, Cono, Concha, Iñaki, Jodi", "Coño, p.u.t.a, M1erda, Fucker"),
        ("fr", "En Retard, Peter, Constance, Léa, Anaïs", "Enculé, PUUUTAIN, Gros Con, Shithead"),
        ("de", "Dick und Dünn, Ass, Jörg Mohr, Käthe, Mose", "Möse, Arschloch, F1cker, Fück"),
        ("pt", "Conceição, João Pinto, Xana, Rio Negro", "Caralho, P0rra, Tesão, Bitch"),
        ("other", "Νίκος, Алёна, Сергей, Sam", "Μαλάκας, Сука, хуй, Fuck"),
    ],
)
def test_a_places_language_adds_its_rude_words_and_spares_its_ordinary_ones(code, fine, rude):
    spoken = language(code, "абвгдй")
    assert [name for name in fine.split(", ") if not is_decent(name, spoken)] == []
    assert [name for name in rude.split(", ") if is_decent(name, spoken)] == []


@pytest.mark.parametrize("code", ["es", "fr", "de", "pt"])
def test_no_answer_or_generated_name_is_refused_in_its_own_language(code):
    spoken = language(code)
    texts = [*spoken.answers, *(spoken.name_words[n] for n in range(0, len(spoken.name_words), 7))]
    assert [text for text in texts if not is_decent(text, spoken)] == []
