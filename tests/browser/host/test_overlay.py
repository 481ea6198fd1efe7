import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, newest_in, open_tab
from tests.browser.pages import assert_accessible, copied_by, until
from tests.search.finding import apart
from tests.search.routes.test_chat import board_of, free_words, said
from tests.search.worlds import World
from tests.wordle.rooms import Room

AT_480P = {"width": 854, "height": 480}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *:not(.sr-only, svg *)")]
  .filter((each) => each.checkVisibility())
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def overlay_of(place, visit, layout="full"):
    return visit(f"{place.url}/screen?transparent&layout={layout}", viewport=AT_480P)


def share_left_free(page):
    picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    return picture.getchannel("A").histogram()[0] / (picture.width * picture.height)


@pytest.mark.parametrize(("layout", "free"), [("full", 0), ("side", 0.68), ("corner", 0.7)])
def test_a_rooms_overlay_shows_viewers_their_names(server, visit, layout, free):
    room = Room.create(server, preset="stream", words="lemon", chat_relay=True, vote_seconds=300)
    overlay = overlay_of(room, visit, layout)
    expect_text(overlay, "Type a 5-letter word in chat")
    room.host.relay_chat([said("troll", "crane"), said("ada", "melon"), said("bo", "Melon!")])
    latest = overlay.get_by_role("list", name="Latest words")
    expect(latest.get_by_role("listitem").first).to_have_text("Bo melon")
    assert overlay.evaluate(SMALLEST_TEXT) >= 12
    assert share_left_free(overlay) >= free
    room.host.act("close")
    expect(overlay.get_by_role("img", name="Placed: e n o. Found: l m.")).to_be_visible()

    room.host.relay_chat([said("troll", "lemon"), said("ada", "lemon")])
    room.host.act("close")
    moment, standings = (
        overlay.get_by_role("region", name=each) for each in ("Top scorers", "Standings")
    )
    for shown in moment, standings:
        expect(shown).to_contain_text("Troll")
    assert_accessible(overlay)
    room.host.relay_chat([said("troll", "!rank")])
    expect(
        overlay.get_by_role("paragraph").filter(has_text="Troll").filter(has_text="·")
    ).to_be_visible()
    expect(overlay.get_by_text("The answer:").locator("..")).to_be_in_viewport(ratio=0.9)
    room.host.relay_chat([], bans=[{"source": "kick", "user": "troll"}])
    expect(overlay.get_by_text("Troll")).to_have_count(0)


def test_a_worlds_overlay_follows_chat_to_the_next_level(server, visit):
    world = World.create(server, chat_relay=True, hide_code=True, seconds=30)
    overlay = overlay_of(world, visit, "side")
    expect_text(overlay, "Level 1: 0 of 5 points")
    words = [each["word"] for each in free_words(board_of(world))[:8]]
    world.host.relay_chat([said("ada", word) for word in words])
    expect(overlay.get_by_role("list", name="Latest words")).to_contain_text("Ada")
    expect(overlay.get_by_role("region", name="Standings")).to_contain_text("Ada")
    assert overlay.evaluate(SMALLEST_TEXT) >= 12
    assert share_left_free(overlay) >= 0.68
    assert_accessible(overlay)
    world.host.relay_chat([said(f"asker{n}", "!rank") for n in range(4)])
    expect_text(overlay, "Asker3")
    world.host.act("end")
    expect(overlay.get_by_role("region", name="Level 1 cleared!")).to_contain_text("Ada")
    world.host.act("rematch")
    expect_text(overlay, "Level 2: 0 of 10 points")


def test_the_console_previews_the_layout_that_it_links_to(server, visit):
    room = Room.create(server, chat_relay=True)
    console = visit(room.host_link)
    console.get_by_role("radio", name="Corner").check()
    preview = console.frame_locator("iframe")
    expect(preview.locator("main.corner")).to_contain_text("Type a 5-letter word")
    assert copied_by(console, "Copy OBS link").endswith("&layout=corner")
    button(console, "New chat key").click()
    key = copied_by(console, "Copy chat key")
    assert key not in console.content()
    assert room.call("POST", "/chat", key, {}).status_code == 200


def test_the_console_relays_streamerbots_chats(server, visit, streamerbot):
    room, streamerbot.password = Room.create(server, vote_seconds=300), "open sesame"
    console = visit(room.host_link)
    open_tab(console, "Stream").get_by_label("YouTube, Kick and other chats").check()
    console.get_by_label("Port").fill(str(streamerbot.port))
    button(console, "Connect Streamer.bot").click()
    expect_text(console, "Streamer.bot wants its password")
    console.get_by_label("Password").fill("open sesame")
    button(console, "Connect Streamer.bot").click()
    until(console, streamerbot.is_followed)
    assert_accessible(console)

    open_tab(console, "Players")
    streamerbot.tell("YouTube.Message", user={"id": "UC1", "name": "@Ada"}, message="crane")
    streamerbot.tell("Kick.ChatMessage", user={"id": 1, "name": "Bo"}, text="slate!")
    streamerbot.tell("Kick.ChatMessage", text="from nobody")
    expect(button(console, "Ban Ada")).to_be_visible()
    until(console, lambda: room.now()["votes"] == 2)

    streamerbot.cut()
    until(console, streamerbot.is_followed)
    streamerbot.tell("Kick.UserTimedOut", user={"id": 1})
    until(console, lambda: room.now()["top"] == [{"word": "crane", "votes": 1}])
    streamerbot.tell("YouTube.UserBanned", bannedUser={"id": "UC1"})
    until(console, lambda: room.now()["votes"] == 0)


def test_a_streamer_plays_the_word_search_against_chat(serve, twitch, visit):
    server = serve(twitch_url=twitch.url)
    console = visit(f"{server.url}/new?game=search")
    console.get_by_role("radio", name="Stream").check()
    console.get_by_label("Twitch channel").fill("streamer")
    console.get_by_label("Play against chat").check()
    button(console, "Create").click()
    world = newest_in(console, server)
    expect_text(console, "Connected to streamer")
    overlay = visit(copied_by(console, "Copy OBS link"))
    mine, theirs, *_ = apart(free_words(board_of(world)))
    points = world.claim(server.token(), mine).json()["points"]
    twitch.chat(1, "Fan", theirs["word"])
    expect(overlay.get_by_role("list", name="Latest words")).to_contain_text("Fan")
    expect_text(overlay, f"Hosts {points}")
    expect(overlay.get_by_role("img", name="QR code")).to_have_count(0)

    twitch.channels.clear()
    twitch.cut()
    expect_text(overlay, "Twitch chat is not connected")
