"""Replaying how words appeared, and saving that."""

import base64
import io

import pytest
from PIL import Image, ImageColor, ImageSequence
from playwright.sync_api import expect

from tests.browser.host.hosts import press_when_offered
from tests.browser.pages import assert_accessible, lan_url, press, until
from tests.browser.search.player import RIBBONS

# Two have the colours of their lengths, and the badger is in blue ink.
COLOURS = {"tea": RIBBONS[3], "otter": RIBBONS[5], "badger": "#2a5bd7"}


def words_in(picture):
    """The words whose colours a picture has. A GIF's colours may be a little off."""
    counts = picture.convert("RGB").getcolors(2**24)

    def pixels_of(colour):
        wanted = ImageColor.getrgb(colour)
        near = (
            n for n, rgb in counts if all(abs(a - b) < 6 for a, b in zip(rgb, wanted, strict=True))
        )
        return sum(near)

    return [word for word, colour in COLOURS.items() if pixels_of(colour) > 3]


class Replay:
    def __init__(self, page):
        self.page, self.sheet = page, page.get_by_role("dialog", name="Time-lapse")
        self.slider = self.sheet.get_by_role("slider", name="Words shown")

    @classmethod
    def opened_by(cls, player):
        player.view()
        player.press("Explore")
        press(player.sheet.get_by_role("button", name="Time-lapse"))
        return cls(player.page)

    def button(self, name):
        return self.sheet.get_by_role("button", name=name)

    def words(self):
        """None while there is no picture."""
        data = self.page.evaluate("document.querySelector('dialog canvas')?.toDataURL()")
        return data and words_in(Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2]))))

    def expect_words(self, *words):
        until(self.page, lambda: self.words() == list(words))

    def saved(self):
        """The words in each frame of the file."""
        with self.page.expect_download() as download:
            press(self.button("Save GIF"))
        assert download.value.suggested_filename.endswith(".gif")
        with Image.open(download.value.path()) as gif:
            assert (gif.format, gif.info["loop"]) == ("GIF", 0)
            return [words_in(frame) for frame in ImageSequence.Iterator(gif)]


@pytest.fixture
def finds(world):
    """The three words, claimed in their order by one rival, whose token each has."""
    found = world.find(*COLOURS)
    found[2] |= {"ink": 15}
    token = world.server.token()
    world.claim_all(token, found)
    return [find | {"token": token} for find in found]


def test_it_waits_for_a_player_who_wants_no_motion_and_saves_over_plain_http(
    join, server, world, finds, device
):
    replay = Replay.opened_by(join(world.link(0, 0, 8, base=lan_url(server)), device))
    replay.expect_words("tea", "otter", "badger")
    expect(replay.button("Play")).to_be_focused()
    replay.slider.press("Home")
    replay.expect_words()
    replay.slider.press("ArrowRight")
    replay.slider.press("ArrowRight")
    replay.expect_words("tea", "otter")
    expect(replay.slider).to_have_attribute("aria-valuetext", "Word 2 of 3: otter")
    assert_accessible(replay.page)
    press(replay.button("Play"))
    replay.expect_words("tea", "otter", "badger")
    everything = list(COLOURS)
    assert replay.saved() == [everything, [], ["tea"], ["tea", "otter"], everything]
    replay.slider.press("Escape")
    expect(replay.sheet).to_be_hidden()


def test_words_that_go_while_it_is_open_leave_the_picture_and_the_file(join, world, finds):
    tea, otter, _ = finds
    player = join(world.link(0, 0, 16))
    player.view()
    player.press("Draw")
    player.press("Time-lapse")
    replay = Replay(player.page)
    replay.expect_words("tea", "otter", "badger")
    held = []
    player.page.route("**/timelapse?*", lambda route: held.append(route))
    world.erase(otter)
    until(player.page, lambda: held)
    assert replay.words() is None
    player.page.unroute("**/timelapse?*")
    replay.expect_words("tea", "badger")
    world.call("DELETE", "/claims/{x}/{y}".format(**tea), tea["token"]).raise_for_status()
    replay.expect_words("badger")
    assert replay.saved() == [["badger"], [], ["badger"]]


def test_an_empty_view_says_so_and_far_words_are_dots(join, world, finds):
    (far,) = world.free_words(3000, 2000, 16, 16)[:1]
    world.rival_claims(far)
    player = join(world.link(900, 900))
    replay = Replay.opened_by(player)
    expect(replay.sheet).to_contain_text("There are no words in this view")
    expect(replay.button("Save GIF")).to_be_disabled()
    replay.sheet.get_by_label("Whole world").check()
    replay.expect_words("tea", "otter", "badger")
    press(replay.button("Close"))
    player.look_at(1500, 1000, 0.25)
    replay = Replay.opened_by(player)
    expect(replay.slider).to_have_attribute("max", "4")
    replay.slider.press("Home")
    replay.expect_words()
    for word in COLOURS:  # Neighbours share pixels, so each is looked for while it is the newest.
        replay.slider.press("ArrowRight")
        until(player.page, lambda word=word: word in replay.words())


def test_a_refusal_is_shown_in_place_of_the_picture(join, world, finds):
    player = join(world.link(0, 0, 16))
    refusal = {"error": "too_many_words", "message": "Zoom in, and try again."}
    player.page.route("**/timelapse?*", lambda route: route.fulfill(status=422, json=refusal))
    replay = Replay.opened_by(player)
    expect(replay.sheet.get_by_role("status").first).to_have_text(refusal["message"])
    expect(replay.slider).to_be_disabled()
    replay.sheet.get_by_label("Whole world").check()
    expect(replay.sheet).to_contain_text("The whole world has too many words")


def test_the_big_screen_plays_the_whole_world_by_itself(world, finds, visit):
    screen = visit(f"{world.url}/screen#{world.key}", reduced_motion="no-preference")
    press_when_offered(screen, "Time-lapse", "t")
    replay = Replay(screen)
    expect(replay.sheet).to_contain_text("The time-lapse has ended")
    replay.expect_words("tea", "otter", "badger")
    screen.keyboard.press("p")
    screen.keyboard.press("Escape")
    expect(replay.sheet).to_be_hidden()
    assert not world.get()["frozen"]
