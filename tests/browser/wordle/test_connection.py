import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, expect_flash, until
from tests.browser.upgraded import upgraded
from tests.browser.wordle.player import (
    connection,
    enter,
    joined,
    leaders,
    new_room,
    receipt,
    row,
    set_hidden,
    vote,
)

LIVE_DATA, VOTE_STREAM = 3, 5


def test_after_a_restart_pages_return_and_cast_their_votes_again(visit, serve):
    server = serve()
    room = new_room(server)
    room.play("speed")
    early, late = joined(visit(room.url, "phone")), joined(visit(room.url))
    vote(early, "crane")

    server.kill()
    expect(connection(late)).to_have_text("Reconnecting…")
    enter(late, "slate")
    expect(receipt(late)).to_contain_text("SLATE will be sent")
    assert_accessible(late)
    server.start()

    until(early, lambda: {top["word"] for top in room.now()["top"]} == {"crane", "slate"})
    for page, word in (early, "CRANE"), (late, "SLATE"):
        expect(connection(page)).to_have_text("Live")
        expect(receipt(page)).to_contain_text(f"{word} counted")
        expect(row(page, 1)).to_have_text("speed")


def test_a_dead_socket_is_noticed_on_waking_and_after_silence(visit, serve):
    server = serve()
    page = visit(device="phone")
    page.clock.install()
    page.goto(new_room(server).url)
    joined(page)

    def gives_up_within(ms, waking=False):
        if waking:
            set_hidden(page, True)
            set_hidden(page, False)
        page.clock.run_for(ms)
        return connection(page).inner_text() == "Reconnecting…"

    # A message that was already on its way is a sign of life, and the wait then starts again.
    with server.frozen():
        assert any(gives_up_within(3100, waking=True) for _ in range(3))
    expect(connection(page)).to_have_text("Live")
    with server.frozen():
        assert any(gives_up_within(30_100) for _ in range(3))
    vote(page, "crane")


def test_a_refused_token_is_replaced(visit, server):
    page = joined(visit(new_room(server).url))
    page.evaluate("""localStorage["crowdwords.player"] = '{"token": "forged", "name": "Old"}'""")
    page.reload()
    vote(joined(page), "crane")
    assert "forged" not in page.evaluate("localStorage['crowdwords.player']")


def test_a_player_is_the_same_after_the_server_ran_on_other_data(visit, serve):
    real = serve()
    page = joined(visit(f"{real.url}/wordle/main"))

    def player():
        return page.evaluate("JSON.parse(localStorage['crowdwords.player'])?.id")

    first = player()
    real.stop()
    demo = serve(port=real.port)
    until(page, lambda: player() not in (first, None), 60)
    demo.stop()
    real.start()
    until(page, lambda: player() == first, 60)
    expect(connection(page)).to_have_text("Live")


def test_a_page_that_an_upgrade_left_without_its_extras_reloads(visit, serve, tmp_path):
    server = serve()
    page = joined(visit(f"{server.url}/wordle/main"))  # A hosted room loads them at once.
    server.stop()
    serve(server.data, port=server.port, prefix=upgraded(tmp_path, "wordle"))
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("body.upgraded")).to_be_attached()
    vote(joined(page), "crane")


def test_extras_that_failed_to_load_are_fetched_at_the_next_connection(visit, serve):
    server, page = serve(), visit()
    page.route("**/assets/extras-*.js", lambda route: route.abort())
    page.goto(new_room(server, preset="classroom").url)
    expect_flash(page, "Part of the page")
    page.unroute_all()
    server.restart()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_be_visible()


def test_play_goes_on_where_storage_is_blocked(visit, server):
    page = visit()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    page.goto(new_room(server).url)
    vote(joined(page), "crane")


@pytest.mark.parametrize("hours", [-30, 30])
def test_the_countdown_ignores_the_devices_clock(visit, server, hours):
    room, page = new_room(server), visit(device="phone")
    room.vote("crane")
    page.add_init_script(
        f"const now = Date.now; window.skew = {hours} * 36e5; Date.now = () => now() + skew"
    )
    page.goto(room.url)
    timer = page.get_by_role("timer")

    def agrees():
        shown = timer.inner_text()
        return shown and abs(int(shown) - room.now()["ms_left"] / 1000) < 2 and int(shown)

    first = until(page, agrees)
    page.evaluate("skew = -skew")
    until(page, lambda: 0 < (agrees() or 0) < first)


def test_a_hidden_tab_gets_no_live_updates_and_catches_up(visit, server):
    room, page, kinds = new_room(server), visit(), []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: kinds.append(data[0] & 7)))
    page.goto(room.url)
    set_hidden(joined(page), True)
    vote(page, "crane")  # Its answer shows that the server has read the frame before it.
    kinds.clear()

    watcher = joined(visit(room.url))
    room.vote("slate", "slate")
    expect(leaders(watcher).first).to_contain_text("slate")
    expect(leaders(page).first).to_contain_text("crane")
    assert not {LIVE_DATA, VOTE_STREAM} & set(kinds)

    set_hidden(page, False)
    expect(leaders(page).first).to_contain_text("slate")
