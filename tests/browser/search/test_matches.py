"""Matches on boards, as phones, the big screen and the console show them."""

import re
from collections import Counter
from math import dist

import pytest
from playwright.sync_api import expect

from crowdwords.search.boards import is_used_up
from crowdwords.search.rules import worth
from crowdwords.words.language import ENGLISH
from tests.browser.host.hosts import button, open_tab
from tests.browser.pages import assert_accessible, resize, until
from tests.browser.search.racer import spell
from tests.search.finding import cells_of
from tests.search.routes.test_matches import act, free_letters, free_words
from tests.search.worlds import World

NAMES = ["Mina", "Omar", "Priya", "Tom", "Zoe"]
TEAMS = {1: "Hearts", 2: "Pines"}
CLAIM, OUTCOME = 3, 5
NOTE_COUNTDOWN = """() => {
  window.lettersInCountdown = new Set();
  new MutationObserver(() => {
    if (document.body.textContent.includes("Get ready!"))
      lettersInCountdown.add(document.querySelectorAll("text, [role=gridcell]").length);
  }).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def world(server):
    """A match that is open at once."""
    return World.create(server, mode="match", seconds=600)


def points_for(word):
    return worth(word, ENGLISH.dictionary[word])


def items(scope, name):
    return scope.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def expect_points(rows, points):
    """Each name is in one row, beside its points, and there is no other row."""
    expect(rows).to_have_count(len(points))
    for name, wanted in points.items():
        expect(rows.filter(has_text=name)).to_have_text(re.compile(rf"{name}\D*{wanted}\D*$"))


def words_found(world):
    return [find["word"] for board in world.get("/boards")["boards"] for find in board["finds"]]


def take_all_but_one(world, token):
    """Leaves a board that one more word would clear, and returns that word."""
    while True:
        board = world.get("/board", token)
        found = free_words(board)[0]
        if is_used_up(free_letters(board | {"finds": [*board["finds"], found]}), ENGLISH, []):
            return found
        world.claim(token, found).raise_for_status()


@pytest.mark.parametrize("teams", [0, 2])
def test_five_phones_play_to_a_rematch_through_a_restart(serve, race, visit, teams):
    server = serve(no_rate_limits=True)
    world = World.create(server, mode="match", lobby=True, nicknames=True, seconds=600, teams=teams)
    screen = visit(f"{world.url}/screen", reduced_motion="reduce")

    def as_host(page):
        page.goto(world.host_link)
        expect(button(page, "Start")).to_be_visible()

    host = race(world, prepare=as_host)
    racers = [host, *(race(world) for _ in range(3))]
    for racer, name in zip(racers, NAMES, strict=False):
        racer.take_name(name)
    expect(items(screen, "Players")).to_have_count(4)
    for name in NAMES[:4]:
        expect(items(screen, "Players").filter(has_text=name)).to_be_visible()
    expect(screen.get_by_alt_text("QR code to join")).to_be_visible()
    host.page.evaluate(NOTE_COUNTDOWN)
    host.press("Start")
    expect(host.grid).to_be_visible()
    assert host.page.evaluate("[...lettersInCountdown]") == [0]
    racers.append(race(world))
    expect(racers[-1].sheet).to_be_hidden()
    racers[-1].press("Add your name")
    racers[-1].take_name(NAMES[-1])

    ledger = Counter(dict.fromkeys(NAMES, 0))
    team_of = {each.name: world.get("/me", each.token())["team"] for each in racers}

    def find_a_word(racer):
        find = racer.free_words()[0]
        racer.slide(cells_of(find))
        ledger[racer.name] += points_for(find["word"])
        racer.expect_said(f"{find['word']}: +{points_for(find['word'])}")

    def rank_of(name):
        rank = 1 + sum(points > ledger[name] for points in ledger.values())
        return ["1st", "2nd", "3rd", "4th", "5th"][rank - 1]

    def expect_teams(page):
        totals = {
            name: sum(points for each, points in ledger.items() if team_of[each] == team)
            for team, name in TEAMS.items()
        }
        expect_points(items(page, "Teams"), totals if teams else {})

    for racer in racers:
        find_a_word(racer)
    server.kill()
    server.start()
    for racer in racers:
        racer.reconnect()
    for racer in racers[:3]:
        find_a_word(racer)

    for racer in racers:
        seen = {"You" if name == racer.name else name: points for name, points in ledger.items()}
        expect_points(items(racer.page, "On your board"), seen)
        expect(racer.page.get_by_role("banner")).to_contain_text(
            re.compile(rf"\b{ledger[racer.name]}\spoints\s*{rank_of(racer.name)} of 5")
        )
        expect_teams(racer.page)
    expect_points(items(screen, "Players"), ledger)
    expect_teams(screen)
    expect(screen.locator(".ribbon")).to_have_count(8)
    assert (screen.locator(".emblem").count() > 0) == bool(teams)
    if teams:
        assert_accessible(host.page)
        assert_accessible(screen)

    act(world, "end").raise_for_status()
    missed = [re.compile(f"^{w['word']} {w['points']}") for w in world.get("/missed")["words"]]
    for racer in racers:
        expect(racer.podium).to_contain_text(
            f"You came {rank_of(racer.name)} of 5, with {ledger[racer.name]} point"
        )
    for page in screen, *(racer.page for racer in racers):
        rows = items(page, "Top players").or_(items(page, "Players"))
        for name, points in ledger.items():
            expect(rows.filter(has_text=name)).to_have_text(re.compile(rf"(?<!\d){points}\spoint"))
        expect_teams(page)
        expect(page.get_by_label("Everybody missed").get_by_role("listitem")).to_have_text(missed)
    if teams:
        assert_accessible(host.page)
        assert_accessible(screen)

    host.press("Rematch")
    until(screen, lambda: world.get()["match"]["number"] == 2)
    ledger = Counter(dict.fromkeys(NAMES, 0))
    find_a_word(racers[-1])
    seen = {"You" if name == host.name else name: points for name, points in ledger.items()}
    expect_points(items(host.page, "On your board"), seen)
    expect(screen.locator(".ribbon")).to_have_count(1)


def test_a_word_can_be_slid_tapped_typed_or_picked_by_a_screen_reader(race, world):
    racer = race(world)
    page, claimed = racer.page, []

    def next_word():
        find = racer.free_words()[0]
        claimed.append(find["word"])
        return find, cells_of(find)

    def expect_claimed():
        racer.expect_said(f"{claimed[-1]}: +")
        assert words_found(world) == claimed

    find, cells = next_word()
    racer.slide(cells, lift=False)
    expect(racer.tray).to_have_text(find["word"])
    racer.fingers("touchMove", racer.points(cells)[-2])
    expect(racer.tray).to_have_text(find["word"][:-1])
    racer.fingers("touchMove", racer.points(cells)[-1])
    assert words_found(world) == []
    racer.lift()
    expect_claimed()

    find, cells = next_word()
    for cell in cells:
        racer.tap(cell)
    assert_accessible(page)
    racer.press("Claim")
    expect_claimed()

    def cell_at(x, y):
        row = racer.grid.get_by_role("row").nth(y - racer.corner[1])
        return row.get_by_role("gridcell").nth(x - racer.corner[0])

    find, cells = next_word()
    cell_at(*cells[0]).focus()
    page.keyboard.press("Space")
    for step in find["steps"]:
        page.keyboard.press("Arrow" + {"u": "Up", "r": "Right", "d": "Down", "l": "Left"}[step])
    racer.expect_said(" ".join(find["word"].upper()))
    page.keyboard.press("Enter")
    expect_claimed()

    find, cells = next_word()
    for cell in cells:
        cell_at(*cell).dispatch_event("click")
    racer.press("Claim")
    expect_claimed()


def test_the_board_fits_small_screens_and_no_map_is_loaded(race, world, server, visit):
    loaded = []
    racer = race(world, prepare=lambda page: page.on("request", lambda r: loaded.append(r.url)))
    for _ in range(5):
        world.get("/board", server.token())
    expect(items(racer.page, "On your board")).to_have_count(6)
    for width, height, least in (390, 664, 46), (320, 568, 36), (664, 320, 28):
        resize(racer.page, width, height)
        expect(racer.grid).to_be_in_viewport(ratio=1)
        expect(racer.page.get_by_role("list", name="On your board")).to_be_in_viewport(ratio=1)
        assert racer.grid.bounding_box()["width"] >= 8 * least
        assert racer.page.evaluate("document.documentElement.scrollHeight") <= height
    assert [url for url in loaded if "MatchPage" in url]
    assert not [url for url in loaded if re.search("Endless|tiles|dictionary|sw.js", url)]

    # A hosted world's page fetches the match's code early, before it knows the mode.
    endless = visit(World(server).url)
    expect(endless.locator(".map")).to_have_attribute("data-sharp", "true")
    files = endless.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [url for url in files if "MatchPage" in url]


def test_a_non_word_a_stolen_word_and_a_new_board_under_the_finger(race, world, server):
    racer, rival = race(world), server.player()
    board = racer.board()
    world.get("/board", rival["token"])
    rows = [[(x, y) for x in range(5)] for y in range(10)]
    nonsense = next(cells for cells in rows if spell(board, cells) not in ENGLISH.dictionary)
    racer.slide(nonsense)
    racer.expect_said(f"{spell(board, nonsense)}: not a word")

    find = racer.free_words()[0]
    racer.slide(cells_of(find), lift=False)
    expect(racer.tray).to_have_text(find["word"])
    world.claim(rival["token"], free_words(board)[0]).raise_for_status()
    racer.expect_said(f"{find['word']}: {rival['name']} got there first")
    racer.lift()
    expect(items(racer.page, "Latest finds")).to_contain_text([f"found {find['word']}"])
    expect(racer.page.get_by_text("Slide through a word")).to_be_visible()
    racer.slide(cells_of(find))
    racer.expect_said(f"{find['word']}: {rival['name']} has it")

    last = take_all_but_one(world, rival["token"])
    taken = {cell for each in [*racer.board()["finds"], last] for cell in cells_of(each)}
    held = min(((x, y) for y in range(10) for x in range(8)), key=lambda cell: cell in taken)
    racer.slide([held], lift=False)
    world.claim(rival["token"], last).raise_for_status()
    racer.expect_said("Board cleared!")
    find = racer.free_words()[0]
    for point in racer.points(cells_of(find)):
        racer.fingers("touchMove", point)
    racer.lift()
    expect(racer.grid.get_by_role("gridcell", selected=True)).to_have_count(0)
    racer.slide(cells_of(find))
    racer.expect_said(f"{find['word']}: +")
    assert [each["word"] for each in racer.board()["finds"]] == [find["word"]]


def test_a_slide_into_a_claimed_word_and_one_that_ends_too_late_are_explained(race, world, server):
    racer, rival = race(world), server.player()
    expect(racer.tray).to_contain_text("Words may bend.")
    find = racer.free_words()[0]
    taken = cells_of(find)
    world.get("/board", rival["token"])
    world.claim(rival["token"], free_words(racer.board())[0]).raise_for_status()
    free = free_letters(racer.board())
    start, beside, blocked = next(
        (start, beside, blocked)
        for blocked in taken
        for beside in free
        for start in free
        if dist(blocked, beside) == dist(beside, start) == 1 and dist(blocked, start) == 2
    )
    explained = re.compile(rf"{find['word']}\s+{rival['name']} has it")
    for cells in [start, beside, blocked], [beside, blocked]:
        expect(racer.tray).to_contain_text("It may bend!")
        racer.slide(cells, lift=False)
        expect(racer.tray).to_contain_text(f"{rival['name']} has it")
        racer.lift()
        expect(racer.tray).to_have_text(explained)

    late = racer.free_words()[0]
    racer.slide(cells_of(late), lift=False)
    expect(racer.tray).to_contain_text(late["word"])
    act(world, "end").raise_for_status()
    expect(racer.podium).to_be_visible()
    racer.expect_said(f"{late['word'].upper()} came too late: the time was up")


def test_a_lost_reply_is_asked_for_again_and_no_claim_outlives_the_clock(race, world):
    claims, losing = [], {OUTCOME}

    def relay(socket):
        server = socket.connect_to_server()

        def from_page(message):
            if message[0] == CLAIM:
                claims.append(message)
            if message[0] != CLAIM or CLAIM not in losing:
                server.send(message)

        def from_server(message):
            if message[0] == OUTCOME and OUTCOME in losing:
                losing.clear()
                socket.close(code=1012)
            else:
                socket.send(message)

        socket.on_message(from_page)
        server.on_message(from_server)

    racer = race(world, prepare=lambda page: page.route_web_socket(re.compile("/ws/"), relay))
    find = racer.free_words()[0]
    racer.slide(cells_of(find))
    racer.expect_said(f"{find['word']}: +{points_for(find['word'])}")
    assert len(claims) >= 2
    assert len(set(claims)) == 1

    losing.add(CLAIM)
    racer.slide(cells_of(racer.free_words()[0]))
    until(racer.page, lambda: len(set(claims)) == 2)
    act(world, "end").raise_for_status()
    expect(racer.podium).to_be_visible()
    losing.clear()
    claims.clear()
    act(world, "rematch").raise_for_status()
    find = racer.free_words()[0]
    racer.slide(cells_of(find))
    racer.expect_said(f"{find['word']}: +")
    assert len(set(claims)) == 1


def test_a_host_runs_a_match_from_the_console(race, visit, server):
    world = World.create(server, mode="match", lobby=True)
    racer, console = race(world), visit(world.host_link)
    screen = visit(f"{world.url}/screen")
    settings = open_tab(console, "Settings")
    settings.get_by_label("Time on the clock").fill("240")
    settings.get_by_label("Teams").focus()
    settings.get_by_label("Teams").select_option("3")
    for page in racer.page, screen:
        expect(page.get_by_text("4 minutes.")).to_be_visible()
    expect(racer.page.get_by_role("group", name="Your team").get_by_role("button")).to_have_count(3)
    for page in racer.page, screen, console:
        assert_accessible(page)
    expect(button(console, "Pause")).to_have_count(0)

    button(console, "Start").click()
    expect(racer.grid).to_be_visible()
    find = racer.free_words()[0]
    racer.slide(cells_of(find))
    words = open_tab(console, "Words")
    expect(button(words, f"Erase {find['word']}")).to_be_visible()
    assert_accessible(console)
    button(words, f"Erase {find['word']}").click()
    expect(words).to_contain_text("0 words found")
    assert racer.board()["finds"] == []
    expect_points(items(racer.page, "On your board"), {"You": 0})
    button(words, "Undo").click()
    expect_points(items(racer.page, "On your board"), {"You": points_for(find["word"])})

    button(console, "End now").click()
    button(console, "End match").click()
    racer.podium.get_by_label("Everybody missed").get_by_role("button").first.tap()
    expect(racer.sheet.locator(".ribbon")).to_have_text(
        world.get("/missed")["words"][0]["word"].upper()
    )
    button(console, "Rematch").click()
    expect(racer.grid).to_be_visible()
    expect(racer.sheet).to_be_hidden()

    button(console, "End now").press("Enter")
    button(console, "End match").press("Enter")
    expect(racer.podium).to_contain_text("Nobody scored this time")
    expect(racer.podium).not_to_contain_text("You came")
    expect(console.get_by_role("group", name="Controls")).to_be_focused()


def test_the_clock_runs_out_by_itself(race, server):
    racer = race(World.create(server, mode="match", seconds=2))
    expect(racer.page.get_by_role("timer")).to_have_text("0:02")
    find = racer.free_words()[0]
    racer.slide(cells_of(find))
    expect(racer.podium).to_contain_text(f"with {points_for(find['word'])} point")
