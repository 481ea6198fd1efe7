import unicodedata
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.players.names import generated_name
from crowdwords.words.decency import is_decent
from crowdwords.words.folding import fold
from crowdwords.words.language import TIERS, Language, language, language_codes

ROOT = Path(__file__).parents[2]
DATA = ROOT / "src/crowdwords/words/data"


def lines(path):
    return path.read_text("utf-8").splitlines()


@pytest.fixture(scope="module", params=language_codes())
def each(request):
    return Language(DATA / request.param)


def test_every_folder_is_a_language():
    assert set(language_codes()) == {path.name for path in DATA.iterdir()} - {"notices", "other"}
    assert {"en", "es", "fr", "de", "pt"} <= set(language_codes())


@pytest.mark.parametrize("code", ["", "xx", "EN", "notices", "../data/en"])
def test_an_unknown_code_is_refused(code):
    with pytest.raises(LookupError, match=r"must be one of .*en, es"):
        language(code)


def test_a_language_reads_no_list_until_it_is_used(tmp_path):
    (tmp_path / "language.toml").write_bytes((DATA / "es/language.toml").read_bytes())
    bare = Language(tmp_path)
    assert bare.fold("Años") == "años"
    with pytest.raises(FileNotFoundError):
        bare.load()


def test_letters_are_numbered_from_a_to_z_and_then_the_languages_own():
    own = {code: language(code).alphabet[26:] for code in ("en", "es", "fr", "de", "pt")}
    assert own == {"en": "", "es": "ñ", "fr": "", "de": "äöü", "pt": ""}


def test_each_letter_fits_five_bits_and_has_a_key_and_a_weight(each):
    assert each.alphabet.startswith(ascii_lowercase)
    assert len(set(each.alphabet)) == len(each.alphabet) == len(each.weights) <= 32
    assert each.fold(each.alphabet.upper()) == each.alphabet
    assert sorted("".join(each.keyboard)) == sorted(each.alphabet)
    assert sum(each.weights) == 1024
    assert min(each.weights) >= 1
    assert each.alphabet[each.weights.index(max(each.weights))] in "aeiou"


def test_each_word_is_in_exactly_one_sorted_tier(each):
    tiers = [lines(DATA / each.code / f"dictionary-{tier}.txt") for tier in range(TIERS)]
    assert all(len(tier) > 5000 and tier == sorted(tier) for tier in tiers)
    assert sum(map(len, tiers)) == len(each.dictionary)
    assert all(each.dictionary[word] == at for at, tier in enumerate(tiers) for word in tier)


def test_words_have_three_to_twelve_letters_of_the_alphabet(each):
    assert [w for w in each.dictionary if not (3 <= len(w) <= 12 and each.can_spell(w))] == []


def test_the_commonest_five_letter_words_are_accepted(each):
    commonest = set(lines(ROOT / "wordlists" / each.code / "commonest.txt"))
    assert len(commonest) == 1000
    assert len(commonest & each.dictionary.keys()) >= 950


def test_answers_are_common_and_clean_and_no_two_fold_alike(each):
    assert list(each.answers) == sorted(set(each.answers))
    assert len(each.answers) >= 800
    assert [w for w in each.answers if len(w) != 5 or each.dictionary[w] > 2] == []
    assert each.unsuitable.isdisjoint(each.answers)
    assert set(lines(ROOT / "wordlists" / each.code / "not-answers.txt")).isdisjoint(each.answers)
    assert all(each.fold(spelling) == word for word, spelling in each.spellings.items())


def test_blocked_words_are_folded_and_never_playable(each):
    assert len(each.blocked) > 100
    assert all(map(each.can_spell, each.blocked))
    assert each.blocked.isdisjoint(each.dictionary)
    assert len(each.unsuitable) > 100
    assert each.unsuitable <= each.dictionary.keys()


def test_no_hint_or_stencil_offers_a_nazi_name_or_symbol(each):
    starts = "hitler", "gestapo", "swastika", "suastica", "hakenkreuz"
    assert {word for word in each.dictionary if word.startswith(starts)} <= each.unsuitable
    assert "fuhrer" in each.unsuitable or "fuhrer" not in each.dictionary


def test_generated_names_differ_and_are_clean(each):
    words = each.name_words
    names = {words[number] for number in range(len(words))}
    assert len(names) == len(words) >= 1600
    genders = len({gender for _, gender in words.animals})
    assert {len(forms) for forms in words.adjectives} <= {1, genders}
    parts = {part for name in names for part in name.split()}
    assert all(map(is_decent, parts))
    assert (each.blocked | each.unsuitable).isdisjoint(map(each.fold, parts))
    assert [part for part in parts if each.fold(part) not in each.dictionary] == []


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("es", {"Lobo Curioso", "Nutria Curiosa", "Nutria Veloz"}),
        ("fr", {"Renard Curieux", "Loutre Curieuse"}),
        ("de", {"Flinker Fuchs", "Flinke Eule", "Flinkes Zebra"}),
        ("pt", {"Lobo Curioso", "Lontra Curiosa"}),
    ],
)
def test_generated_names_have_their_languages_order_and_agreement(code, names):
    given_names = (generated_name(player, language(code)) for player in range(0, 4000, 2))
    assert names <= {name.rsplit(" ", 1)[0] for name in given_names}


@pytest.mark.parametrize(
    ("code", "text", "folded"),
    [
        ("es", "AÑOS Canción pingüino schön", "años cancion pinguino schon"),
        ("de", "Schön STRAẞE Grüße Café años", "schön strasse grüsse cafe anos"),
        ("fr", "Pêche CŒUR garçon Noël", "peche coeur garcon noel"),
        ("pt", "Coração avô", "coracao avo"),
        ("en", "años schön", "anos schon"),
    ],
)
def test_only_a_languages_own_letters_keep_their_accents(code, text, folded):
    assert language(code).fold(text) == folded
    assert language(code).fold(unicodedata.normalize("NFD", text)) == folded


@given(st.sampled_from(language_codes()), st.text(st.sampled_from("nñuÜ\u0303\u0308\u0301ß é")))
def test_folding_is_final_and_differs_only_in_accents(code, text):
    folded = language(code).fold(text)
    assert language(code).fold(folded) == folded
    assert fold(folded) == fold(text)


@pytest.mark.parametrize(
    ("code", "entry", "parts"),
    [
        ("es", "La  canción", ("La ", "canción")),
        ("es", "lago", ("", "lago")),
        ("es", "las ", ("", "las ")),
        ("fr", "l'école", ("l'", "école")),
        ("fr", "L\u2019eau", ("L\u2019", "eau")),
        ("de", "eine Übung", ("eine ", "Übung")),
        ("pt", "as mãos", ("as ", "mãos")),
        ("en", "to run", ("to ", "run")),
        ("en", "la casa", ("", "la casa")),
    ],
)
def test_an_article_is_parted_from_its_word(code, entry, parts):
    assert language(code).split_article(entry) == parts


@pytest.mark.parametrize(
    ("code", "spellings"),
    [("es", "árbol sueño"), ("fr", "école cœur"), ("de", "Apfel groß"), ("pt", "irmão nação")],
)
def test_answers_are_shown_as_they_are_spelled(code, spellings):
    chosen = language(code)
    for spelling in spellings.split():
        word = chosen.fold(spelling)
        assert word in chosen.answers
        assert chosen.spellings.get(word, word) == spelling


@pytest.mark.parametrize(
    ("code", "innocent", "unsuitable", "blocked"),
    [
        (
            "es",
            "años cono negro concha anillo pedazo fuelle libros canciones hablábamos tuvieron",
            "anos sexo idiotas",
            "coño cabrón cabrones putas jodió",
        ),
        (
            "fr",
            "cône fous râpe retard queue chatte pêches chevaux mangeaient kilomètre",
            "sexe idiots",
            "pédé enculés merde conne",
        ),
        (
            "de",
            "dick Marsch Barsch Schwanz Vögeln schön schon Häuser gingen Sextant",
            "Sex Idioten",
            "Scheiße Möse Moese Ärsche Aersche gefickt",
        ),
        (
            "pt",
            "anos preto comer pinto coco analista cerveja corações falávamos equipa ônibus",
            "ânus sexo idiotas",
            "cuzão caralho fodeu putas",
        ),
    ],
)
def test_inflections_play_and_only_rude_words_are_held_back(code, innocent, unsuitable, blocked):
    chosen = language(code)
    innocent, unsuitable, blocked = (
        set(chosen.fold(words).split()) for words in (innocent, unsuitable, blocked)
    )
    assert innocent - chosen.dictionary.keys() == innocent & chosen.unsuitable == set()
    assert unsuitable <= chosen.unsuitable
    assert blocked <= chosen.blocked


@pytest.mark.parametrize(
    ("notice", "credit"),
    [
        ("dictionary-es", "Santiago Bosio"),
        ("dictionary-fr", "Olivier R."),
        ("dictionary-pt", "Raimundo Moura"),
        ("dictionary-pt-pt", "Alberto Simões"),
        ("pyspellchecker", "Tyler Barrus"),
        ("wordfreq", "SUBTLEX"),
        ("mpl-1.1", "Version 1.1"),
        ("mpl-2.0", "Version 2.0"),
    ],
)
def test_notices_ship_with_the_lists(notice, credit):
    assert credit in (DATA / f"notices/{notice}.txt").read_text("utf-8")
    assert f"{notice}.txt" in (DATA / "notices/languages.txt").read_text("utf-8")
