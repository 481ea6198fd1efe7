import pytest
from playwright.sync_api import expect

from tests.browser.pages import lan_url, press, until
from tests.browser.search.player import installed
from tests.browser.upgraded import upgraded
from tests.search.listed import ListedWorld

KEPT_PAGES_ARE_UPGRADED = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => /precache/.test(name)));
  const pages = await cache.matchAll("/search.html", { ignoreSearch: true });
  return Promise.all(pages.map(async (page) => (await page.text()).includes("upgraded")));
}"""
IS_A_WORKER_WAITING = "navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)"
STAY_BUSY_ON_MESSAGE = """() => {
  onmessage = (event) => event.waitUntil(new Promise((resolve) => (self.finish = resolve)));
}"""


@pytest.fixture
def world(serve):
    return ListedWorld.planted(serve())


def upgrade_under(player, world, serve, folder):
    """Returns the new server, once the page has reloaded itself and is where it was."""
    view = player.view()
    world.server.stop()
    server = serve(world.server.data, port=world.server.port, prefix=upgraded(folder, "search"))
    player.reconnect()
    expect(player.page.locator("body.upgraded")).to_be_attached()
    assert player.view() == view
    return server


def test_an_upgrade_leaves_no_stale_page_over_plain_http(join, world, serve, tmp_path):
    player = join(world.link(7, 7, base=lan_url(world.server)))
    upgrade_under(player, world, serve, tmp_path)
    assert player.view() == [7, 7, 44]


def test_an_upgrade_leaves_no_stale_page_offline(join, world, serve, tmp_path):
    player = installed(join, world.link(7, 7))
    page, (old_worker,) = player.page, player.page.context.service_workers
    # The new worker waits while the old one is busy. Left to itself, it would wait only now and
    # then, and under DevTools Chromium loses a navigation that meets the change of workers.
    old_worker.evaluate(STAY_BUSY_ON_MESSAGE)
    page.evaluate("navigator.serviceWorker.controller.postMessage('')")
    server = upgrade_under(player, world, serve, tmp_path)
    until(page, lambda: page.evaluate(IS_A_WORKER_WAITING))
    server.stop()

    def open_offline():
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("about:blank")
        page.goto(world.link(7, 7))
        expect(page.locator("body.upgraded")).to_be_attached()
        assert player.view() == [7, 7, 44]

    open_offline()
    page.goto("about:blank")
    new_worker = page.context.service_workers[-1]
    assert new_worker.evaluate(KEPT_PAGES_ARE_UPGRADED) == [False, True]
    old_worker.evaluate("void setTimeout(finish, 100)")
    until(page, lambda: new_worker.evaluate(KEPT_PAGES_ARE_UPGRADED) == [True])
    open_offline()


def test_an_upgrade_waits_until_the_offline_words_are_dismissed(join, world, serve, tmp_path):
    player = join(world.link())
    page, (find,) = player.page, world.find("otter")
    player.view()
    world.server.stop()
    player.claim(find)
    # The page asks for itself, to compare. The wait includes the server's start.
    with page.expect_request_finished(lambda request: request.url == world.link(), timeout=90_000):
        serve(world.server.data, port=world.server.port, prefix=upgraded(tmp_path, "search"))
        player.reconnect()
    player.expect_ribbon(find)
    delivered = page.get_by_role("region", name="Words found offline")
    expect(delivered).to_contain_text("otter +")
    expect(page.locator("body.upgraded")).not_to_be_attached()
    press(delivered.get_by_role("button", name="Close"))
    expect(page.locator("body.upgraded")).to_be_attached()
