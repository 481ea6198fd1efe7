import re
from functools import partial

import pytest
from PIL import Image
from playwright.sync_api import expect

from crowdwords.search.messages import Snapshot, decode_event
from tests.browser.pages import copied_by, expect_flash, press, until
from tests.browser.search.player import middle_of
from tests.search.listed import ListedWorld


def test_the_wheel_zooms_about_the_pointer_and_a_trackpad_pans(join, world):
    player = join(world.link(), reduced_motion="no-preference")
    (point,) = player.points([(8, -4)])
    player.page.mouse.move(*point)
    player.page.mouse.wheel(0, -100)
    until(player.page, lambda: player.view()[2] > 50)
    assert player.points([(8, -4)])[0] == pytest.approx(point)
    x, y, scale = player.view()
    player.page.mouse.wheel(scale, 2 * scale)
    until(player.page, lambda: player.view() == pytest.approx([x + 1, y + 2, scale]))


def test_a_fling_coasts_on(join, world, device):
    player = join(world.link(), device, reduced_motion="no-preference")
    player.drag(player.points([(x, 1) for x in (2, 1, 0, -1)], offset=(0, 0)), fling=True)
    until(player.page, lambda: player.view()[0] > 8)


def test_the_address_holds_the_view(join, world):
    player = join(world.link(-7.25, 1e6, 20))
    assert player.view() == [-7.25, 1e6, 20]
    player.press("Zoom in")
    expect(player.page).to_have_url(re.compile(r"#-7\.25,1000000,40$"))
    assert join(player.page.url, "phone").view() == [-7.25, 1e6, 40]


def test_going_to_coordinates(join, world):
    player = join(world.link(), "phone", reduced_motion="no-preference")
    player.press("Explore")
    field = player.page.get_by_label("Go to coordinates")
    for typed, problem in [("north", "Type two numbers"), ("3000000000, 0", "The world ends")]:
        field.fill(typed)
        field.press("Enter")
        expect(player.page.get_by_role("alert")).to_contain_text(problem)
    field.fill("-2000000000, 17")
    field.press("Enter")
    assert player.view() == [-1_999_999_999.5, 17.5, 44]


def test_recent_finds_and_the_minimap_fly_there(join, world):
    (find,) = world.find("badger")
    world.rival_claims(find)
    player = join(world.link(5000, 5000, 3), "phone")
    player.press("Explore")
    player.press("badger", exact=False)
    assert player.view() == [*middle_of(find), 44]
    expect(player.card).to_contain_text("badger")
    player.page.get_by_role("button", name="Minimap").tap(position={"x": 55, "y": 32})
    until(player.page, lambda: player.view()[0] > middle_of(find)[0] + 10)


def test_a_newcomer_is_shown_a_word_to_trace(join, world, device):
    player = join(world.link(), device)
    coach = player.page.get_by_role("region", name="How to play")
    expect(player.page.locator(".example")).to_be_visible()
    word = re.search(r"through ([A-Z]{3,})", coach.text_content())[1].lower()
    player.claim(world.find(word)[0])
    expect_flash(player.page, f"{word.upper()}: +")
    player.page.reload()
    player.view()
    expect(coach).to_be_hidden()


def test_one_tap_leads_from_a_crowded_place_to_free_letters(join, serve):
    world = ListedWorld(serve(no_rate_limits=True))
    world.rival_claims(*world.free_words(-24, -24, 48, 48))
    player = join(world.link(), "phone")
    player.view()
    player.press("Free letters")
    until(player.page, lambda: max(map(abs, player.view()[:2])) > 20)


def test_saving_a_picture(join, world):
    player = join(world.link(), device_scale_factor=1.25)
    shown = player.picture()
    player.press("Explore")
    with player.page.expect_download() as download:
        press(player.page.get_by_role("button", name="Save picture"))
    saved = Image.open(download.value.path())
    assert (saved.format, saved.size) == ("PNG", (1800, 1125))
    assert saved.convert("RGB").tobytes() == shown.tobytes()


def test_a_link_is_followed_even_as_the_address_is_being_written(join, world):
    player = join(world.link())
    player.view()
    player.page.evaluate("location.hash = '5,6,44'; history.replaceState(null, '', '#0,0,44')")
    until(player.page, lambda: player.view() == [5, 6, 44])


def test_a_shared_view_has_the_public_address(join, serve):
    world = ListedWorld(serve(public_url="https://words.example"))
    player = join(world.link(-7.25, 12, 20))
    player.view()
    player.press("Explore")
    link = "https://words.example/search/main#-7.25,12,20"
    until(player.page, lambda: copied_by(player.page, "Share view") == link)


def test_a_finds_card_stays_while_other_chunks_arrive_and_goes_with_its_word(join, world):
    other, find = (world.free_words(corner, corner, 8, 8)[0] for corner in (-8, 0))
    rival = world.rival_claims(other, find)
    snapshots = {}

    def hold_snapshots(route):
        def hear(frame):
            event = decode_event(frame)
            if isinstance(event, Snapshot) and event.paths:
                snapshots[event.cx] = partial(route.send, frame)
            else:
                route.send(frame)

        route.connect_to_server().on_message(hear)

    player = join(
        world.link(5000, 5000),
        prepare=lambda page: page.route_web_socket("**/ws/**", hold_snapshots),
    )
    player.view()
    player.press("Explore")
    player.press(f"{find['word']} {rival['name']}", exact=False)
    until(player.page, lambda: len(snapshots) == 2)
    for column in -1, 0:
        snapshots[column]()
    player.expect_ribbon(find)
    expect(player.card).to_contain_text(find["word"])
    world.erase(find)
    expect(player.card).to_be_hidden()
