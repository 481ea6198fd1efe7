import pytest
from playwright.sync_api import expect

from crowdwords.wordle.options import PRESETS
from crowdwords.wordle.routes.hosting import RoomSettings
from tests.browser.host.hosts import button, expect_text, newest_in, open_tab, upload
from tests.browser.pages import assert_accessible, lan_url, press, until
from tests.wordle.rooms import Room

FIELDS = {
    "Voting time": "vote_seconds",
    "Time between games": "cooldown_seconds",
    "Voters from one address": "voters_per_address",
    "Lobby": "lobby",
    "Close early": "close_early",
    "Wait for Next": "wait_for_next",
    "Hard mode": "hard_mode",
    "Classroom words only": "strict_words",
    "Nicknames": "nicknames",
    "No voting": "instant",
}


@pytest.mark.parametrize("game", ["Crowd Wordle", "Infinite Word Search"])
def test_three_taps_put_the_host_in_a_lobby_as_a_player(server, visit, device, game):
    page = visit(lan_url(server), device)
    visited = []
    page.on("framenavigated", lambda frame: visited.append(frame.url))
    press(page.get_by_role("link", name="Host a game"))
    page.wait_for_url("**/new")
    press(page.get_by_role("radio", name=game))
    expect(button(page, "Create the match")).to_be_in_viewport()
    press(button(page, "Create the match"))

    room = newest_in(page, server)
    expect(page.get_by_text(room.get("/join")["code"])).to_be_in_viewport()
    for name in "Invite", "Start":
        expect(button(page.get_by_role("region", name="Lobby"), name)).to_be_in_viewport()
    expect(page.get_by_placeholder("Your name")).to_be_in_viewport()
    until(page, lambda: room.host.participants())
    assert not any(room.key in url for url in visited)
    assert room.key not in page.content()


def test_a_short_list_makes_a_short_match(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_label("Your own words").fill("lemon planet")
    expect(page.get_by_label("Words in the match")).to_have_value("2")
    button(page, "Create").click()
    assert newest_in(page, server).host.view()["settings"]["match_games"] == 2


def test_friends_means_a_match_in_both_games(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_label("Teams").select_option("2")
    button(page, "Create").click()
    room = newest_in(page, server)
    expect(page).to_have_url(room.url)
    wanted = {"match_games": 5, "lobby": True, "nicknames": True, "teams": 2}
    assert room.host.view()["settings"].items() >= wanted.items()

    page.goto(f"{server.url}/new?game=search")
    expect(page.get_by_label("Words in the match")).to_be_hidden()
    button(page, "Create").click()
    world = newest_in(page, server).get()
    assert (world["match"]["phase"], world["match"]["seconds"]) == ("lobby", 180)
    assert (world["nicknames"], world["teams"]) == (True, 0)


@pytest.mark.parametrize("game", ["wordle", "search"])
def test_endless_play_drops_a_matchs_settings(server, visit, game):
    page = visit(f"{server.url}/new?game={game}")
    page.get_by_label("Teams").select_option("2")
    page.get_by_role("radio", name="Endless").check()
    expect(page.get_by_label("Teams")).to_be_hidden()
    button(page, "Create").click()
    place = newest_in(page, server)
    expect(page).to_have_url(f"{place.url}/host")
    standings = place.get("/standings")
    assert (standings["period"], standings["teams"]) == ("today", [])


def test_the_form_shows_each_preset_as_the_server_has_it(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_text("More settings").click()
    for name, changes in PRESETS.items():
        options = RoomSettings(**changes)
        page.get_by_role("radio", name="Endless" if name == "friends" else name.title()).check()
        for label, setting in FIELDS.items():
            field, value = page.get_by_label(label, exact=True), getattr(options, setting)
            if isinstance(value, bool):
                expect(field).to_be_checked(checked=value)
            elif not (setting == "cooldown_seconds" and options.wait_for_next):
                expect(field).to_have_value(str(value))


def test_settings_override_the_preset_and_a_wrong_one_is_pointed_out(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_role("radio", name="Classroom").check()
    page.get_by_text("More settings").click()
    page.get_by_label("Hard mode").check()
    page.get_by_label("Voting time").fill("301")
    page.get_by_text("More settings").click()
    button(page, "Create").click()
    expect_text(page, "a whole number from 1 to 300")
    assert_accessible(page)

    page.get_by_label("Voting time").fill("90")
    button(page, "Create").click()
    settings = newest_in(page, server).host.view()["settings"]
    assert (settings["vote_seconds"], settings["hard_mode"], settings["lobby"]) == (90, True, True)


def test_another_preset_drops_the_settings_that_it_does_not_show(serve, twitch, visit):
    server = serve(twitch_url=twitch.url)
    page = visit(f"{server.url}/new")
    page.get_by_role("radio", name="Stream").check()
    page.get_by_label("Twitch channel").fill("streamer")
    for label in "Only chat votes", "Hide the code":
        page.get_by_label(label).check()
    page.get_by_role("radio", name="Friends").check()
    button(page, "Create").click()
    settings = newest_in(page, server).host.view()["settings"]
    assert not any(settings[name] for name in ("twitch_channel", "chat_only", "hide_code"))


@pytest.mark.parametrize("game", ["Crowd Wordle", "Infinite Word Search"])
def test_a_stream_without_a_channel_opens_ready_for_other_chats(server, visit, game):
    page = visit(f"{server.url}/new")
    page.get_by_role("radio", name=game).check()
    page.get_by_role("radio", name="Stream").check()
    page.get_by_label("Require !guess").check()
    button(page, "Create").click()
    expect(button(page, "Connect Streamer.bot")).to_be_visible()
    expect(page.get_by_label("Require !guess")).to_be_checked()
    expect_text(page, "The code is hidden.")


def test_solo_goes_straight_to_the_game(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_role("radio", name="Solo").check()
    button(page, "Create").click()
    expect(page).to_have_url(newest_in(page, server).url)


def test_a_refusal_says_why_and_keeps_the_form(server, visit):
    page = visit(f"{server.url}/new")
    upload(page, b"crane\n" * 300_000)
    expect(page.get_by_role("alert")).to_contain_text("too long")

    page.get_by_label("Your own words").fill("crane")
    page.get_by_role("radio", name="Stream").check()
    page.get_by_label("Twitch channel").fill("https://example.org/me")
    button(page, "Create").click()
    expect_text(page.get_by_role("alert"), "That is not a Twitch channel")
    expect(page.get_by_label("Your own words")).to_have_value("crane")


def test_the_key_survives_where_storage_is_blocked(server, visit):
    page = visit()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    page.goto(f"{server.url}/new")
    page.get_by_role("radio", name="Endless").check()
    button(page, "Create").click()
    expect(button(page, "Pause")).to_be_enabled()
    assert page.evaluate("location.hash") == ""

    expect_text(page, "when this tab closes")
    button(page, "Enlarge the QR code").click()
    page.go_back()
    page.reload()
    expect(button(page, "Pause")).to_be_enabled()
    with page.context.expect_page() as screen:
        page.get_by_role("link", name="Big screen").click()
    expect(button(screen.value, "Pause")).to_be_visible()


def test_the_host_is_told_when_nobody_else_can_join(server, visit):
    room = Room.create(server)
    page = visit(room.host_link)
    expect(page.get_by_role("alert")).to_contain_text("--host 0.0.0.0")
    assert_accessible(page)

    page.goto(room.host_link.replace(server.url, lan_url(server)))
    expect_text(page, lan_url(server).removeprefix("http://"))
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_world_from_the_form_takes_classroom_words_only(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_role("radio", name="Infinite Word Search").check()
    page.get_by_role("radio", name="Endless").check()
    button(page, "Create the world").click()
    world = newest_in(page, server)
    assert world.get()["strict_words"]
    open_tab(page, "Settings").get_by_label("Classroom words only").click()
    until(page, lambda: not world.get()["strict_words"])


def test_the_form_outlasts_a_reload_and_a_change_of_preset(server, visit):
    page = visit(f"{server.url}/new")
    page.get_by_label("Your own words").fill("magma")
    page.get_by_label("Title").fill("Rocks")
    page.get_by_text("More settings").click()
    page.get_by_label("Hard mode").check()
    page.get_by_role("radio", name="Classroom").check()
    page.reload()
    expect(page.get_by_label("Your own words")).to_have_value("magma")
    upload(page, b"%PDF-1.7")
    button(page, "Go on without that file").click()
    button(page, "Create").click()
    view = newest_in(page, server).host.view()
    assert view["title"] == "Rocks"
    assert view["settings"]["hard_mode"]
    assert view["settings"]["lobby"]

    page.goto(f"{server.url}/new")
    expect(page.get_by_label("Your own words")).to_be_empty()


def test_a_world_can_ask_for_nicknames(server, visit):
    page = visit(f"{server.url}/new?game=search")
    page.get_by_role("radio", name="Endless").check()
    page.get_by_text("More settings").click()
    page.get_by_label("Nicknames").check()
    button(page, "Create").click()
    assert newest_in(page, server).get()["nicknames"]


def test_pressing_create_again_makes_no_second_room(server, visit):
    page, asked = visit(f"{server.url}/new"), []
    page.route("**/api/wordle", lambda route: asked.append(route))
    button(page, "Create").dblclick()
    page.get_by_label("Title").press("Enter")
    until(page, lambda: asked)[0].continue_()
    newest_in(page, server)
    assert len(asked) == 1


def test_the_invitation_follows_a_restart_at_another_address(serve, visit):
    server = serve()
    page = visit(Room.create(server).host_link)
    expect_text(page, "Nobody else can join")
    server.stop()
    with page.expect_request("**/qr.svg*"):
        serve(data=server.data, port=server.port, public_url="https://words.example")
        expect_text(page, "words.example")
    expect(page.get_by_role("alert")).to_be_hidden()
