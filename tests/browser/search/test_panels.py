import pytest
from playwright.sync_api import expect

from crowdwords.words.definitions import define
from tests.browser.pages import assert_accessible, expect_flash, lan_url, until
from tests.browser.search.player import middle_of
from tests.search.finding import cells_of
from tests.search.listed import LISTED, ListedWorld


def test_a_ribbon_tells_its_story_and_can_be_reported(join, world, device):
    (find,) = world.find("badger")
    rival = world.rival_claims(find)
    player = join(world.link(*middle_of(find)), device)
    player.expect_ribbon(find)
    player.tap(cells_of(find)[3])
    expect(player.card).to_contain_text(f"First found by {rival['name']} just now")
    expect(player.card).to_contain_text("found once")
    player.press("Report word")
    player.page.get_by_role("textbox").fill("rude")
    player.press("Send report")
    expect_flash(player.page, "Reported")
    (report,) = world.host.reports()
    assert (report["x"], report["y"], report["note"]) == (find["x"], find["y"], "rude")


def test_taking_a_word_back_frees_its_cells_and_its_points(join, world):
    (find,) = world.find("otter")
    player = join(world.link(), "phone")
    player.claim(find)
    player.expect_ribbon(find)
    player.press("My words")
    player.page.get_by_role("dialog").get_by_role("button", name="otter").tap()
    player.press("Take back")
    player.expect_ribbon(find, shown=False)
    expect(player.page.get_by_role("button", name="Your score: 0")).to_be_visible()


def test_a_hosts_list_is_ticked_off_to_a_summary_over_plain_http(join, server, device):
    title = "<img src=x onerror=alert(1)>"
    world = ListedWorld.planted(
        server, ["word,meaning", "otter,Swims well", "zqxjv,Made up"], title=title
    )
    otter, invented = world.find("otter", "zqxjv")
    player = join(world.link(base=lan_url(server)), device)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    rival = world.rival_claims(otter)
    player.press("Word list")
    sheet = player.page.get_by_role("dialog")
    expect(sheet).to_contain_text("1 of 2")
    expect(sheet).not_to_contain_text("Made up")
    world.host.reveal_clues()
    expect(sheet).to_contain_text("Made up")
    sheet.get_by_role("button", name="Close").click()
    player.claim(invented)
    expect(sheet).to_contain_text("2 players found 2 words")
    expect(sheet).to_contain_text(rival["name"])
    assert_accessible(player.page)


def test_a_frozen_world_takes_no_claims(join, world):
    (find,) = world.find("otter")
    player = join(world.link(*middle_of(find)))
    player.trace(find)
    world.host.change(frozen=True)
    expect(player.tray).to_contain_text("Paused by the host")
    expect(player.page.get_by_role("button", name="Claim")).to_be_disabled()
    world.host.change(frozen=False)
    player.press("Claim")
    until(player.page, lambda: world.claimed() == ["otter"])


def test_those_who_cannot_play_are_told_why(join, world):
    def expect_heading(player, text):
        expect(player.page.get_by_role("heading", level=1)).to_contain_text(text)

    regular = join(world.link())
    expect(regular.page.get_by_role("status")).to_have_text("Live")
    world.host.lock()
    newcomer = join(world.link(), "phone")
    expect_heading(newcomer, "locked")
    assert_accessible(newcomer.page)
    player = world.get("/score", regular.token())["player"]
    world.host.ban(player)
    expect_heading(regular, "removed")
    world.host.unlock()
    world.host.unban(player)
    regular.press("Try again")
    expect(regular.page.get_by_role("status")).to_have_text("Live")
    newcomer.reconnect()
    newcomer.view()
    world.host.delete()
    expect_heading(newcomer, "This world has closed")
    expect_heading(join(f"{world.server.url}/search/nowhere"), "No such world")


def test_axe_finds_nothing_in_any_state(join, world, device):
    taken, mine = world.find(*LISTED[:2])
    rival = world.rival_claims(taken)
    player = join(world.link(*middle_of(mine)), device)
    player.view()
    assert_accessible(player.page)
    player.trace(mine)
    assert_accessible(player.page)
    player.press("Claim")
    player.expect_ribbon(mine)
    player.tap(cells_of(mine)[0])
    expect(player.card).to_contain_text("by you")
    assert_accessible(player.page)
    player.page.keyboard.press("Escape")
    for button, text in [
        ("How to play", "Trace"),
        ("Explore", rival["name"]),
        ("Standings", " you "),
        ("My words", "first find ·"),
        ("Achievements", "Mouthful"),
    ]:
        if button != "Achievements":
            player.page.keyboard.press("Escape")
        player.press(button, exact=False)
        expect(player.page.get_by_role("dialog")).to_contain_text(text)
        assert_accessible(player.page)


@pytest.mark.parametrize("clue", ["", "our mascot"])
def test_a_found_words_card_has_its_clue_or_else_its_definition(join, server, clue):
    world = ListedWorld.planted(server, [f"otter: {clue}" if clue else "otter", "heron: a wader"])
    host = {"Authorization": f"Bearer {world.key}"}
    assert server.http.put(
        f"/api{world.path}/clues", json={"revealed": True}, headers=host
    ).is_success
    (find,) = world.find("otter", box=(-32, -32, 64, 64))
    world.rival_claims(find)
    player = join(world.link(*middle_of(find)), "phone")
    player.press("Word list")
    player.sheet.get_by_role("button", name="otter").tap()
    expect(player.card).to_contain_text(clue or define("otter").text)
