import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, newest_in, open_tab
from tests.browser.pages import assert_accessible, copied_by, until
from tests.browser.wordle.player import enter, joined, receipt
from tests.servers import free_port
from tests.wordle.rooms import Room


def test_a_streamer_plays_with_chat(serve, twitch, visit):
    server = serve(twitch_url=twitch.url)
    console = visit(f"{server.url}/new", color_scheme="dark")
    console.get_by_role("radio", name="Stream").check()
    console.get_by_label("Twitch channel").fill("https://www.twitch.tv/Streamer")
    for label in "Only chat votes", "Require !guess":
        console.get_by_label(label).check()
    console.get_by_label("Your own words").fill("magma")
    button(console, "Create").click()
    room = newest_in(console, server)
    room.host.change(vote_seconds=300)
    expect_text(console, "Connected to streamer")

    overlay = visit(copied_by(console, "Copy OBS link"))
    expect_text(overlay, "Type !guess and a 5-letter word in chat")
    expect(overlay.locator("html")).to_have_attribute("data-theme", "dark")
    expect(overlay.get_by_role("button")).to_have_count(0)
    picture = Image.open(io.BytesIO(overlay.screenshot(omit_background=True)))
    see_through = picture.getchannel("A").histogram()[0]
    assert see_through > picture.width * picture.height / 10
    for page in console, overlay:
        expect(page.get_by_role("img", name="QR code")).to_have_count(0)
        expect(page.get_by_text(room.get("/join")["code"])).to_have_count(0)
        assert_accessible(page)

    twitch.chat(1, "Troll", "!guess crane")
    twitch.chat(2, "Lurker", "slate")
    twitch.chat(3, "Fan", "!guess magma")
    expect_text(overlay, "CRANE leads, 1 of 2")
    expect(button(open_tab(console, "Players"), "Ban Fan")).to_be_visible()
    button(console, "Ban Troll").click()
    expect(overlay.get_by_role("list", name="Latest words")).not_to_contain_text("crane")
    button(console, "Let back in Troll").click()
    until(console, lambda: not room.host.bans())

    button(console, "Close the vote").click()
    expect_text(overlay, "First proposed by Fan")


def test_the_console_tells_the_truth_about_chat(serve, twitch, visit):
    room = Room.create(serve(twitch_url=twitch.url))
    page = visit(room.host_link)
    tab = open_tab(page, "Stream")
    status = tab.get_by_role("status")

    def connect(channel):
        tab.get_by_label("Twitch channel").fill(channel)
        button(tab, "Connect", exact=True).click()

    connect("misspelt")
    expect(status).to_contain_text("Connecting to misspelt")
    connect("@streamer")
    expect(status).to_contain_text("Connected to streamer")
    tab.get_by_label("Stream delay").fill("4")
    page.keyboard.press("Enter")
    until(page, lambda: room.host.view()["settings"]["stream_delay_seconds"] == 4)

    twitch.channels.clear()
    twitch.cut()
    expect(status).not_to_contain_text("Connected")
    button(tab, "Disconnect").click()
    expect(status).to_contain_text("Connect a channel")


def test_the_console_says_when_twitch_cannot_be_reached(serve, visit):
    server = serve(twitch_url=f"ws://127.0.0.1:{free_port()}")
    room = Room.create(server, twitch_channel="streamer")
    expect_text(visit(room.host_link), "cannot reach Twitch")


def test_an_outage_shows_wherever_the_host_is_until_chat_is_disconnected(serve, twitch, visit):
    room = Room.create(serve(twitch_url=twitch.url), twitch_channel="streamer", chat_only=True)
    console, screen = visit(room.host_link), visit(f"{room.url}/screen#{room.key}")
    player = joined(visit(room.url))
    expect_text(console, "Connected to streamer")
    open_tab(console, "Words")
    enter(player, "crane")
    expect(receipt(player)).to_have_text("Only the stream’s chat votes here")
    warnings = console.get_by_role("alert").filter(has_text="streamer"), screen.get_by_text("⚠")
    for warning in warnings:
        expect(warning).to_be_hidden()

    twitch.channels.clear()
    twitch.cut()
    for warning in warnings:
        expect(warning).to_be_visible()
    button(open_tab(console, "Stream"), "Disconnect").click()
    for warning in warnings:
        expect(warning).to_be_hidden()
    expect(receipt(player)).to_be_empty()
