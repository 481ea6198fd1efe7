"""Crowd Wordle's pages in each language, in a host's own alphabet, and with long words."""

import pytest
from playwright.sync_api import expect

from crowdwords.players.names import generated_name
from crowdwords.words.language import language
from tests.browser.host.hosts import button, expect_text, open_tab
from tests.browser.pages import assert_accessible, resize, until
from tests.browser.wordle.player import board, enter, joined, key, new_room, receipt, row, vote

# The language, its `lang`, its top row of keys, and two answers: spelled, typed, and a wrong guess.
MATCHES = [
    ("en", "en", "qwertyuiop", [("café", "cafe", "milk"), ("to run", "run", "cat")]),
    ("es", "es", "qwertyuiop", [("la canción", "cancion", "montaña"), ("años", "años", "niño")]),
    ("fr", "fr", "azertyuiop", [("la pêche", "peche", "ecole"), ("cœurs", "coeurs", "maison")]),
    ("de", "de", "qwertzuiopü", [("die Größe", "grösse", "bücher"), ("schön", "schön", "schon")]),
    ("pt", "pt", "qwertyuiop", [("o coração", "coracao", "crianca"), ("maçã", "maca", "gato")]),
    ("other", "el", "αηθιλοσ", [("θάλασσα", "θαλασσα", "λαθοσηι"), ("ήλιος", "ηλιοσ", "λαθοσ")]),
]


@pytest.mark.parametrize(("code", "lang", "keys", "words"), MATCHES, ids=[m[0] for m in MATCHES])
def test_a_match_is_played_through_the_pages(visit, server, code, lang, keys, words):
    listed = "\n".join(spelled for spelled, _, _ in words)
    room = new_room(server, listed, language=code, match_games=2, wait_for_next=True)
    phone = joined(visit(room.url, "phone", reduced_motion="reduce"))
    screen = visit(f"{room.url}/screen", reduced_motion="reduce")
    top_row = phone.get_by_role("group", name="Keyboard").locator("div").first
    expect(top_row.locator(f"[lang={lang}]")).to_have_text(list(keys))
    player = phone.evaluate("JSON.parse(localStorage['crowdwords.player']).id")
    name = generated_name(player, language(code))
    expect(phone.locator(".hint")).to_contain_text(name)

    for game in 1, 2:
        expect_text(phone, f"Word {game} of 2")
        spelled, answer, guess = next(w for w in words if len(w[1]) == room.now()["length"])
        for number, word in enumerate((guess, answer), 1):
            vote(phone, word)
            expect(screen.get_by_role("list", name="Leading words")).to_contain_text(word)
            room.host.act("close")
            expect(row(phone, number).locator(f"[lang={lang}]")).to_have_text(list(word))
            expect(row(phone, number).locator("[data-mark='']")).to_have_count(0)
        for page in phone, screen:
            expect(page.locator(f"p.answer [lang={lang}]")).to_have_text(spelled)
            expect_text(page, f"The word was {spelled}.")
        expect(phone.locator(".definition")).to_have_count(int(code == "en"))
        if game == 1:
            room.host.act("next")

    button(phone, "Podium").tap()
    expect(phone.get_by_role("region", name="Podium")).to_contain_text(name)
    phone.goto(f"{room.url}/history")
    expect(phone.locator(f"h2[lang={lang}]")).to_have_count(2)
    assert set(phone.locator("article h2").all_inner_texts()) == {each[0] for each in words}


def press_key(page, name, **more):
    page.evaluate(
        "(init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init))",
        {"key": name, "bubbles": True, "cancelable": True, **more},
    )


def test_a_real_keyboard_types_accents_in_every_way(visit, server):
    room = new_room(server, "montañismo", language="es")
    page = joined(visit(room.url))
    expect(page.get_by_role("textbox", name="Type your word")).to_be_focused()
    session = page.context.new_cdp_session(page)

    press_key(page, "Ñ")  # A key of its own.
    press_key(page, "ó")  # A dead key that the system has applied.
    press_key(page, "Dead")
    press_key(page, "n")  # A dead key that it has not.
    press_key(page, "n")
    press_key(page, "Dead")
    session.send("Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1})
    press_key(page, "ñ", isComposing=True)
    session.send("Input.insertText", {"text": "ñ"})  # A composition.
    page.keyboard.insert_text("n\N{COMBINING TILDE}Á")
    press_key(page, "œ", altKey=True)
    press_key(page, "c", ctrlKey=True)
    press_key(page, "ж")
    page.keyboard.type("s")
    expect(row(page, 1)).to_have_accessible_name("Guess 1, typed: ñoñnññaoes")
    assert_accessible(page, ["light"])


def test_a_page_that_opens_in_mid_game_spells_the_board_and_its_own_vote(visit, server):
    room = new_room(server, "чайник", language="other")
    page = joined(visit(room.url, "phone"))
    vote(page, "кинйач")
    room.host.act("close")
    expect(receipt(page)).to_be_empty()
    vote(page, "чайчай")
    page.reload()
    expect(receipt(page)).to_contain_text("ЧАЙЧАЙ counted")
    expect(row(page, 1).locator("[lang=ru]")).to_have_text(list("кинйач"))

    room.host.replace_words("θάλασσα")
    room.host.act("skip")
    expect(key(page, "θ")).to_be_visible()
    vote(page, "θαλασσα")


def test_the_host_allows_any_guess_and_starts_a_new_list(visit, server):
    room = new_room(server, "schön", language="de", instant=True)
    page, console = joined(visit(room.url, "phone")), visit(room.host_link)
    enter(page, "äöüäö")
    expect(receipt(page)).to_contain_text("ÄÖÜÄÖ is not a word we know")
    open_tab(console, "Settings").get_by_role("switch", name="Any letters").click()
    expect(console.get_by_role("switch", name="Any letters")).to_be_checked()
    until(console, lambda: room.now()["any_guess"])
    key(page, "Vote").tap()
    expect(row(page, 2)).to_be_visible()
    enter(page, "schön")
    expect_text(console, "The word was schön.")
    room.host.replace_words("der Bär")
    button(open_tab(console, "Words"), "Edit the list").click()
    expect(console.get_by_label("Word 1")).to_have_value("der Bär")
    button(console, "Cancel").click()
    button(console, "Play the new list").click()
    expect(row(page, 1).locator(".tile")).to_have_count(3)


CUT_OFF = """() => [...document.querySelectorAll(".tile, .leader b, .bubble, .keyboard button")]
  .filter((each) => {
    const { left, right, bottom, width } = each.getBoundingClientRect();
    const holder = (each.closest("li") ?? document.body).getBoundingClientRect();
    const text = document.createRange();
    text.selectNodeContents(each);
    const spills = text.getBoundingClientRect().right > holder.right + 1;
    return width && (left < 0 || right > innerWidth || bottom > innerHeight || spills);
  })
  .map((each) => each.outerHTML)"""


@pytest.mark.parametrize(
    ("answer", "guesses"),
    [
        ("cat", ["dog", "emu", "owl"]),
        ("hippopotamus", ["commonwealth", "refrigerator", "woodworkings"]),
    ],
)
def test_the_shortest_and_longest_words_fit_every_screen(visit, server, answer, guesses):
    room = new_room(server, answer, any_guess=True)
    room.play(guesses[1])
    room.vote(*guesses[::2], "m" * len(answer))
    phone = joined(visit(room.url, "phone", reduced_motion="reduce"))
    screen = visit(f"{room.url}/screen", reduced_motion="reduce")
    overlay = visit(f"{room.url}/screen?transparent", reduced_motion="reduce")
    sizes = {phone: [(320, 568), (390, 664), (1440, 900)], screen: [(1280, 720)]}
    resize(overlay, 1280, 720)
    expect(overlay.get_by_text(f"{guesses[0].upper()} leads")).to_be_in_viewport(ratio=1)
    assert overlay.evaluate(CUT_OFF) == []
    assert board(overlay).locator(".tile").first.bounding_box()["width"] >= 21
    for page, each_size in sizes.items():
        expect(page.get_by_role("list", name="Leading words")).to_contain_text(guesses[0])
        for size in each_size:
            resize(page, *size)
            assert page.evaluate(CUT_OFF) == [], size
            assert board(page).locator(".tile").first.bounding_box()["width"] >= 21, size
            assert page.locator(".leader b").first.bounding_box()["height"] >= 12, size


@pytest.mark.parametrize("locale", ["de", "es", "fr", "pt"])
def test_a_secret_ballots_count_fits_its_box_on_the_smallest_phone(visit, server, locale):
    page = visit(new_room(server, "lamp", secret_ballot=True).url, "phone", locale=locale)
    resize(page, 320, 568)
    box = page.locator(".turnout")
    expect(box).to_contain_text("0")
    assert box.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert box.evaluate("(box) => box.scrollHeight <= box.clientHeight")
