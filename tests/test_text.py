import copy

import pytest

from crowdwords import text
from crowdwords.text import accepted_languages, language_for, plural, t, worded

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "1,000"
msgstr "1.000"

msgid "{count:,} word by {name}"
msgid_plural "{count:,} words by {name}"
msgstr[0] "{count:,} mot de {name}"
msgstr[1] "{count:,} mots de {name}"

msgid "nobody"
msgstr "personne"

msgid "Not yet"
msgstr ""
"""


@pytest.fixture
def french(tmp_path, monkeypatch):
    (tmp_path / "fr.po").write_text(CATALOGUE)
    (tmp_path / "de.po").write_text("This would fail if it were read.")
    monkeypatch.setattr(text, "CATALOGUES", tmp_path)
    caches = text.languages, text._catalogue
    for each in caches:
        each.cache_clear()
    token = accepted_languages.set("fr")
    yield
    accepted_languages.reset(token)
    for each in caches:
        each.cache_clear()


def words(count, name):
    return plural("{count:,} word by {name}", "{count:,} words by {name}", count, name=name)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("*", "en"),
        ("DE-at", "de"),
        ("nl, fr;q=0.8, en;q=0.7", "fr"),
        ("de;q=0.2, fr ; q=0.9", "fr"),
        ("en-GB,de", "en"),
        ("nl-fr, nl", "en"),
        ("fr;q=0", "en"),
        (";q=,,\xff", "en"),
    ],
)
def test_the_best_liked_language_is_chosen(french, header, language):
    assert language_for(header) == language


def test_a_sentence_is_english_until_it_is_worded(french):
    counted = [words(count, "Ada") for count in (0, 1, 12345)]
    assert counted == ["0 words by Ada", "1 word by Ada", "12,345 words by Ada"]
    assert [worded(each) for each in copy.deepcopy(counted)] == [
        "0 mot de Ada",
        "1 mot de Ada",
        "12.345 mots de Ada",
    ]


def test_values_stay_text_unless_they_are_messages(french):
    assert worded(words(1, "{count} nobody")) == "1 mot de {count} nobody"
    assert worded(words(1, "nobody")) == "1 mot de nobody"
    assert worded(words(1, t("nobody"))) == "1 mot de personne"


def test_a_missing_translation_falls_back_to_english(french):
    assert [worded(each) for each in (t("Not yet"), t("New"), "")] == ["Not yet", "New", ""]
