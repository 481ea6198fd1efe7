"""The word search's pages in each language, and from a host's list in another."""

import re

import pytest
from playwright.sync_api import expect

from crowdwords.words.language import language, language_codes
from tests.browser.pages import assert_accessible
from tests.browser.search.player import installed, middle_of
from tests.browser.search.racer import Racer
from tests.browser.search.test_offline import expect_copied
from tests.search.finding import Letters, cells_of
from tests.search.listed import ListedWorld
from tests.search.routes.test_matches import act
from tests.search.worlds import World

LISTS = {
    "en": {"cafe": "café"},
    "es": {"cancion": "la canción", "años": "años"},
    "fr": {"peche": "la pêche", "coeur": "cœur"},
    "de": {"schön": "schön", "strasse": "die Straße"},
    "pt": {"licao": "a lição", "coracao": "o coração"},
    "other": {"θαλασσα": "θάλασσα", "ουρανοσ": "ουρανός", "βιβλιο": "βιβλίο"},
}
KEPT_DICTIONARIES = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) =>
    (await caches.open(name)).keys()));
  return kept.flat().flatMap(({ url }) => /dictionary-(\\w+)-.*json/.exec(url)?.[1] ?? []);
}"""
FORGET_LANGUAGE = """(key) => new Promise((resolve) => {
  indexedDB.open("crowdwords-search").onsuccess = ({ target: { result } }) => {
    const store = result.transaction("copies", "readwrite").objectStore("copies");
    store.get(key).onsuccess = ({ target }) => {
      const { language, spellings, planets, ...copy } = target.result;
      delete copy.grid.alphabet;
      store.put(copy, key).transaction.oncomplete = () => resolve();
    };
  };
})"""


def path_on(board, *words):
    taken = {cell for find in board["finds"] for cell in cells_of(find)}
    paths = Letters(board["rows"], board["x"], board["y"]).find(*words)
    return next(cells for cells in map(cells_of, paths) if taken.isdisjoint(cells))


@pytest.mark.parametrize("code", [*language_codes(), "other"])
def test_a_match_is_played_to_its_podium(server, visit, code):
    listed, lang = LISTS.get(code, {}), "el" if code == "other" else code
    words = "\n".join(listed.values())
    world = World.create(server, mode="match", seconds=600, language=code, words=words)
    racer = Racer(visit(world.url, "phone", reduced_motion="reduce"), world)
    screen = visit(f"{world.url}/screen", reduced_motion="reduce")
    page, (word, spelling) = racer.page, next(iter(listed.items()))
    board = racer.board()
    expect(racer.grid.locator(f"[lang={lang}]")).to_have_count(80)
    left = page.get_by_role("list", name="Words to find").get_by_role("listitem")
    expect(left).to_have_text([listed[each] for each in sorted(listed)])

    racer.slide(path_on(board, word))
    latest = page.get_by_role("list", name="Latest finds")
    expect(latest.locator(f"[lang={lang}]")).to_have_text(spelling)
    board = world.get("/board", racer.token())
    if code == "other":
        expect(left.filter(has_text="found:")).to_contain_text(spelling)
        assert_accessible(page)
        racer.slide(path_on(board, "ουρανοσ"))
    else:
        common = [each for each, tier in language(code).dictionary.items() if tier == 0]
        racer.slide(path_on(board, *common))
    expect(latest.get_by_role("listitem")).to_have_count(2)

    act(world, "end").raise_for_status()
    name = world.get("/me", racer.token())["name"]
    capitals = (word if code == "other" else spelling).upper()  # Greek's have no accents.
    for shown in racer.podium, screen.get_by_role("region", name="Podium"):
        expect(shown).to_contain_text(name)
        expect(shown).to_contain_text(f"Opened the match with {capitals}")


def test_spanish_downloads_one_dictionary_and_plays_offline(join, serve):
    world = ListedWorld.planted(serve(), ["la canción", "niño"], language="es")
    [listed] = world.find("cancion")
    spanish = set(language("es").answers) - language("en").dictionary.keys()
    usual = world.words(40, 40, 64, 64, among=spanish - language("es").spellings.keys())[0]
    player = installed(join, world.link(*middle_of(listed)))
    page = player.page
    assert page.evaluate(KEPT_DICTIONARIES) == ["es"]
    expect_copied(player, 0)
    world.server.stop()
    page.context.set_offline(True)
    page.reload()

    player.drag(player.points(cells_of(listed)), hold=True)
    player.expect_word("la canción")
    player.press("Claim")
    player.look_at(*middle_of(usual))
    player.trace(usual)
    expect(player.tray).to_have_attribute("data-verdict", "word")
    player.press("Claim")
    world.server.start()
    page.context.set_offline(False)
    player.reconnect()
    outcomes = page.get_by_role("region", name="Words found offline").get_by_role("listitem")
    expect(outcomes).to_contain_text(["la canción +", f"{usual['word']} +"])


def test_a_russian_world_is_played_by_a_russian_keyboard_with_no_dictionary(join, server):
    world = ListedWorld.planted(server, ["школа", "книга", "чайник"], language="other")
    [find], asked = world.find("чайник"), []

    def listen(page):
        page.on("request", lambda request: asked.append(request.url))

    player = join(world.link(find["x"] + 0.5, find["y"] + 0.5), prepare=listen)
    page, arrows = player.page, {"u": "Up", "r": "Right", "d": "Down", "l": "Left"}
    player.view()
    page.locator(".map").focus()
    page.locator(".map").dispatch_event("keydown", {"key": "т", "code": "KeyN"})
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Up: [А-Я]\."))
    for key in "Space", *(f"Arrow{arrows[step]}" for step in find["steps"]):
        page.keyboard.press(key)
    player.expect_word("чайник")
    expect(player.tray.get_by_role("button", name="Hint")).to_be_hidden()
    page.keyboard.press("Enter")
    player.expect_ribbon(find)
    player.tap(cells_of(find)[1])
    expect(player.card.locator("[lang=ru]")).to_have_text("чайник")
    expect(player.card).to_contain_text("First found")
    assert [url for url in asked if re.search(r"dictionary-.*json|/definitions/", url)] == []


@pytest.mark.parametrize("scale", [20, 44], ids=["stamped", "drawn"])
def test_the_map_draws_each_letter_with_a_glyph_of_its_own(join, server, scale):
    world = World.create(server, language="de")
    rows = world.get("/letters", x=0, y=0, width=64, height=64)["rows"]
    player, glyphs = join(world.url), set()
    for letter in "aäoöuü":
        y = next(y for y, row in enumerate(rows) if letter in row)
        cell = rows[y].index(letter), y
        player.look_at(*cell, scale)
        [(left, top)] = player.points([cell], (0, 0))
        glyphs.add(player.picture().crop((left, top, left + scale, top + scale)).tobytes())
    assert len(glyphs) == 6


def test_a_world_that_was_saved_without_a_language_opens_offline_in_english(join, serve):
    world = ListedWorld.planted(serve())
    [find] = world.find("otter")
    player = installed(join, world.link(*middle_of(find)))
    expect_copied(player, 0)
    world.server.stop()
    player.page.context.set_offline(True)
    player.page.goto(f"{world.server.url}/about")
    player.page.evaluate(FORGET_LANGUAGE, f"{world.id}/")
    player.page.goto(world.link(*middle_of(find)))
    player.trace(find)
    expect(player.tray).to_have_attribute("data-verdict", "listed")
