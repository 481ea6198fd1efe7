import pytest
from playwright.sync_api import expect

from tests.browser.pages import until
from tests.browser.search.player import installed, middle_of
from tests.search.listed import ListedWorld

COPIES = """() => new Promise((resolve) => {
  indexedDB.open("crowdwords-search").onsuccess = ({ target: { result } }) => {
    const store = result.transaction("copies").objectStore("copies");
    const keys = store.getAllKeys();
    store.getAll().onsuccess = ({ target }) => {
      result.close();
      resolve(target.result.map((copy, n) => [keys.result[n], copy]));
    };
  };
})"""


@pytest.fixture
def world(serve):
    return ListedWorld.planted(serve())


def expect_copied(player, words, moderated=0):
    """Waits until the stored chunks hold so many words, as of that `moderated` count."""

    def are_copied():
        copies = player.page.evaluate(COPIES)
        described = [copy["moderated"] for _, copy in copies if "grid" in copy]
        current = [copy for key, copy in copies if f"/{moderated}/" in key and "cells" in copy]
        return described == [moderated] and sum(len(copy["cells"]) for copy in current) == words

    until(player.page, are_copied)


def test_words_found_offline_survive_a_reload_and_each_gets_its_outcome(join, world):
    seen, kept, lost = world.find("heron", "otter", "badger")
    world.rival_claims(seen)
    player = installed(join, world.link(*middle_of(seen)))
    expect_copied(player, 1)
    world.server.stop()
    player.page.context.set_offline(True)
    player.page.reload()
    player.expect_ribbon(seen)
    player.look_at(9e8, -9e8, 3)
    assert len(player.picture().getcolors(99_999)) > 20
    for find in (kept, lost):
        player.claim(find)
    player.page.reload()
    expect(player.page.get_by_role("banner")).to_contain_text("2 words to send")
    player.page.goto("about:blank")
    world.server.start()
    world.rival_claims(lost)
    player.page.context.set_offline(False)
    player.page.goto(world.link())
    outcomes = player.page.get_by_role("region", name="Words found offline").get_by_role("listitem")
    expect(outcomes).to_contain_text(["otter +", "badger someone got there first"])
    assert world.claimed() == ["badger", "heron", "otter"]
    player.page.reload()
    results = player.page.get_by_role("region", name="Words found offline")
    expect(results.get_by_role("heading")).to_have_text("1 of your 2 offline words counted")
    player.press("Close")
    player.page.reload()
    player.view()
    expect(results).to_be_hidden()


def test_a_world_opens_offline_after_the_briefest_visit(join, world):
    player = installed(join, f"{world.server.url}/search/main")
    player.page.goto(world.link())
    expect(player.page.locator(".map")).to_have_attribute("data-sharp", "true")
    player.page.goto("about:blank")
    world.server.stop()
    player.page.goto(world.link())
    player.view()


def test_offline_words_that_are_all_refused_are_headed_as_such(join, world):
    (find,) = world.find("otter")
    player = join(world.link())
    player.view()
    world.server.stop()
    player.claim(find)
    player.page.goto("about:blank")
    world.server.start()
    world.rival_claims(find)
    player.page.goto(world.link())
    expect(player.page.get_by_role("heading", name="count")).to_contain_text("offline word didn")


def test_an_erasure_out_of_sight_reaches_the_offline_copy_and_spares_the_rest(join, world):
    erased, beside = world.find("otter", "heron")
    (afar,) = world.find("badger", box=(2000, 2000, 64, 64))
    world.rival_claims(erased, beside, afar)
    player = installed(join, world.link(*middle_of(afar)))
    player.expect_ribbon(afar)
    player.look_at(0, 0)
    expect_copied(player, 3)
    player.look_at(5000, 5000)
    world.erase(erased)
    moderated = world.get()["moderated"]
    assert moderated
    expect_copied(player, 2, moderated)
    world.server.stop()
    player.page.reload()
    for find in beside, afar, erased:
        player.look_at(*middle_of(find))
        player.expect_ribbon(find, shown=find is not erased)


def test_a_hosts_list_survives_an_offline_reload(join, world):
    world.rival_claims(*world.find("otter"))
    player = installed(join, world.link())
    until(player.page, lambda: any("total" in copy for _, copy in player.page.evaluate(COPIES)))
    world.server.stop()
    player.page.reload()
    player.press("Word list")
    expect(player.page.get_by_role("dialog")).to_contain_text("1 of 4")
    expect(player.page.get_by_role("dialog")).to_contain_text("zqxjv")


def test_a_dictionary_that_failed_to_load_is_fetched_again(join, world):
    def cut_off(page):
        page.clock.install()
        page.route("**/dictionary*", lambda route: route.abort())

    find = world.free_words(-4, -4, 8, 8)[0]
    player = join(world.link(), prepare=cut_off)
    player.awaits_dictionary = False
    player.trace(find)
    expect(player.tray).to_have_attribute("data-verdict", "unchecked")
    player.page.unroute("**/dictionary*")
    player.page.clock.run_for(5000)
    expect(player.tray).to_have_attribute("data-verdict", "word")


def test_a_server_with_other_data_replaces_the_letters_and_words(join, serve):
    world = ListedWorld(serve())
    find = world.free_words(-4, -4, 8, 8)[0]
    world.rival_claims(find)
    player = join(world.link())
    player.expect_ribbon(find)
    world.server.stop()
    world = ListedWorld(serve(port=world.server.port))
    player.reconnect()
    player.expect_ribbon(find, shown=False)
    player.claim(other := world.free_words()[0])
    player.expect_ribbon(other)


def test_it_can_be_installed(join, world):
    player = installed(join, world.link(), "desktop")
    devtools = player.page.context.new_cdp_session(player.page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["errors"] == []
