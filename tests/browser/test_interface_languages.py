"""The interface's language, which is a person's own choice, whatever language a game is in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, press, until
from tests.browser.wordle.player import new_room
from tests.search.worlds import World

KEPT_CATALOGUES = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) =>
    (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => url).filter((url) => url.includes("/text-"));
}"""
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def switch(page, button, language):
    press(page.get_by_role("button", name=button))
    with page.expect_event("load"):
        press(page.get_by_role("dialog", name=button).get_by_role("button", name=language))


def languages_of(urls):
    return [match[1] for url in urls if (match := re.search(r"/text-\w+\.(\w+)\.js$", url))]


@pytest.mark.parametrize(
    ("liked", "code", "title"),
    [
        (["de-AT", "en"], "de", "Bisherige Spiele"),
        (["nl", "de"], "de", "Bisherige Spiele"),
        (["en-GB", "de"], "en", "Past games"),
        (["nl"], "en", "Past games"),
    ],
)
def test_the_interface_follows_the_browser(visit, server, liked, code, title):
    page = visit()
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {liked} }})")
    page.goto(f"{server.url}/wordle/main/history")
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page).to_have_title(re.compile(title))
    expect_language(page, code)


def test_the_switch_is_remembered_and_refusals_follow_it(visit, server, device):
    page = visit(server.url, device, locale="en-US")
    press(page.get_by_role("button", name="Interface language"))
    expect(page.get_by_role("button", name="English")).to_have_attribute("aria-current", "true")
    assert_accessible(page)
    press(page.get_by_role("button", name="Deutsch"))
    expect_language(page, "de")

    other = page.context.new_page()
    other.goto(f"{server.url}/wordle/aaaaaaaaa")
    other.get_by_role("textbox", name="Raumcode").fill("bbb-bbb-bbb")
    other.keyboard.press("Enter")
    expect(other.get_by_text("Es gibt keinen Raum und keine Welt mit diesem Code.")).to_be_visible()

    switch(page, "Sprache der Oberfläche", "English")
    other.reload()
    expect(other.get_by_role("heading", name="No room with that code")).to_be_visible()


def test_the_switch_works_where_storage_is_blocked(visit, server):
    page = visit(locale="en-US")
    page.add_init_script(BLOCK_STORAGE)
    page.goto(f"{server.url}/about")
    switch(page, "Interface language", "Deutsch")
    expect_language(page, "de")


def test_every_page_has_the_switch_and_fetches_only_its_language(visit, server):
    room, endless = new_room(server), World.create(server)
    match = World.create(server, mode="match", lobby=True)
    games = {room.url, endless.url, match.url}
    urls = [f"{server.url}{path}" for path in ("/", "/about", "/new")] + [f"{room.url}/history"]
    for place in room, endless, match:
        urls += [place.url, place.host_link, f"{place.url}/screen"]
    page, fetched = visit(locale="de-DE", service_workers="block"), []
    page.on("request", lambda request: fetched.append(request.url))
    for url in urls:
        fetched.clear()
        page.goto(url)
        assert set(languages_of(fetched)) == {"de"}, url
        if url in games:
            page.get_by_role("button", name="Spielregeln").click()
        expect(page.get_by_role("button", name="Sprache der Oberfläche")).to_be_visible()
        assert set(languages_of(fetched)) == {"de"}, url


def test_the_operators_page_stays_english(visit, server):
    page = visit(f"{server.url}/admin", locale="de-DE")
    expect(page.get_by_role("button", name="Dark theme")).to_be_visible()
    expect_language(page, "en")


def test_the_word_search_works_offline_in_the_one_language_that_it_keeps(visit, serve):
    server = serve()
    page = visit(f"{server.url}/search/main", "phone", locale="de-DE")
    until(page, lambda: page.evaluate("!!navigator.serviceWorker.controller"))
    assert set(languages_of(page.evaluate(KEPT_CATALOGUES))) == {"de"}

    press(page.get_by_role("button", name="Spielregeln"))
    switch(page, "Sprache der Oberfläche", "English")
    until(page, lambda: "en" in languages_of(page.evaluate(KEPT_CATALOGUES)))
    until(page, lambda: page.evaluate("navigator.serviceWorker.ready.then((r) => !r.installing)"))
    server.stop()
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("button", name="How to play")).to_be_visible()


def test_a_language_that_is_not_kept_gives_way_offline_to_the_one_that_is(visit, serve):
    server = serve()
    page = visit(f"{server.url}/search/main", "phone", locale="de-DE")
    until(page, lambda: page.evaluate("!!navigator.serviceWorker.controller"))
    server.stop()
    page.context.set_offline(True)
    page.reload()
    press(page.get_by_role("button", name="Spielregeln"))
    switch(page, "Sprache der Oberfläche", "English")
    expect(page.get_by_role("button", name="Spielregeln")).to_be_visible()
    expect_language(page, "de")
