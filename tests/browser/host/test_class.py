import re

from playwright.sync_api import expect

from crowdwords.client import Player
from tests.browser.host.hosts import (
    button,
    expect_rows,
    expect_text,
    newest_in,
    open_tab,
    press_when_offered,
)
from tests.browser.pages import assert_accessible, resize, until
from tests.browser.wordle.player import row, vote
from tests.hosted import with_client
from tests.servers import wait_until
from tests.wordle.rooms import Room

MESSY_LIST = (
    "\ufeff1. MAGMA: molten rock\r\n\r\n"
    '2. "Cráter": the bowl at the top\r\n'
    "3. aa: rough lava\r\n"
    "4. magma\r\n"
)
ANSWERS = {5: ("magma", "molten rock"), 6: ("crater", "the bowl at the top")}
WRONG = {5: "stone", 6: "planet"}
CUT_OFF = """() => {
  const main = document.querySelector("main").getBoundingClientRect();
  return [...document.querySelectorAll("main :is(li, p, h2, img, strong)")]
    .map((part) => part.getBoundingClientRect())
    .some((box) => box.bottom > main.bottom + 2 || box.right > main.right + 2 ||
      box.top < main.top - 2);
}"""


def join_by_code(visit, site, code, name):
    phone = visit(site, "phone")
    phone.get_by_label("Room code").fill(code.lower())
    button(phone, "Join").tap()
    phone.get_by_placeholder("Your name").fill(name)
    button(phone, "Join in").tap()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    return phone


def vote_on_guess(number, phone, word):
    expect(phone.get_by_role("heading", name="Get ready")).to_be_hidden()
    expect(row(phone, number)).to_have_accessible_name(f"Guess {number}, open")
    vote(phone, word)


def test_a_teacher_runs_a_class_from_the_big_screen(server, site, visit):
    console = visit(site)
    console.get_by_role("link", name="Host a game").click()
    console.get_by_role("radio", name="Classroom").check()
    console.get_by_label("Title").fill("Year 5")
    console.get_by_label("Your own words").fill(MESSY_LIST)
    expect_rows(console, ["MAGMA: molten rock", "Cráter: the bowl at the top", "aa: rough lava"])
    expect(console.get_by_role("list", name="Skipped")).to_contain_text("aa too short")
    button(console, "Create the room").click()
    room = newest_in(console, server)
    room.host.change(close_early=False, vote_seconds=300, clue_at_start=False)

    with console.context.expect_page() as opened:
        console.get_by_role("link", name="Big screen").click()
    screen = opened.value
    code = screen.locator("strong").inner_text()
    mina, theo = (join_by_code(visit, site, code, name) for name in ["Mina", "Theo"])
    names = screen.get_by_role("list", name="Players").get_by_role("listitem")
    expect(names).to_have_text(["Mina", "Theo"])
    assert room.now()["players"] == 2
    press_when_offered(screen, "Start", "Space")

    length = room.now()["length"]
    answer, clue = ANSWERS[length]
    vote_on_guess(1, mina, WRONG[length])
    expect_text(screen, "1 of 2 voted")
    button(console, "Not voted: 1").click()
    roster = console.get_by_role("region", name="People").get_by_role("listitem")
    expect(roster).to_contain_text(["Theo"])
    button(console, "Ban Theo").click()
    expect_text(theo, "You were removed")

    press_when_offered(screen, "Close the vote", "Space")
    expect(row(screen, 1)).to_have_accessible_name(re.compile(f"Guess 1, {WRONG[length]}: "))
    press_when_offered(screen, "Show the clue", "c")
    for page in screen, mina:
        expect_text(page, clue)
    for page in screen, console:
        assert answer not in page.content().lower()
    vote_on_guess(2, mina, answer)
    press_when_offered(screen, "Close the vote", "PageDown")
    expect_text(screen, "First proposed by Mina")

    press_when_offered(screen, "Next word", "Space")
    expect_text(screen, "Word 2 of 2")
    vote_on_guess(1, mina, ANSWERS[room.now()["length"]][0])
    press_when_offered(screen, "Close the vote", "Space")
    press_when_offered(screen, "Summary", "Space")
    button(mina, "Close").tap()
    button(mina, "Summary").tap()
    for page in screen, console, mina:
        summary = page.get_by_role("region", name="Summary")
        expect(summary).to_contain_text("you solved 2 of 2 words")
        expect(summary).to_contain_text("Mina 2 words")

    button(open_tab(console, "Players"), "Let back in Theo").click()
    expect(button(console, "Let back in")).to_be_hidden()
    button(theo, "Try again").tap()
    until(theo, lambda: room.now()["players"] == 2)


def test_every_stage_is_accessible_and_fits_a_projector(server, visit, voter):
    clue = "a clue that goes on " * 10
    patient = {"vote_seconds": 300, "close_early": False}
    room = Room.create(server, preset="classroom", words=f"eruption: {clue}", **patient)
    console = visit(room.host_link, "phone")
    expect(button(console, "Start")).to_be_visible()
    screen = console.context.new_page()
    screen.goto(f"{room.url}/screen")
    voters = [voter(room, f"Long-named pupil {n}") for n in range(30)]

    def check(text):
        expect_text(screen, text)
        for width, height in (1920, 1080), (1024, 768):
            resize(screen, width, height)
            until(screen, lambda: not screen.evaluate(CUT_OFF))
        assert_accessible(screen)
        assert_accessible(console)

    check("pupil 29")
    for action in "start", "clue":
        room.host.act(action)
    for each, word in zip(voters, ["mountain", "volcanic", "eruption", "eruption"], strict=False):
        each.vote(word)
    check("4 of 30 voted")
    room.host.act("close")
    check("volcanic")
    screen.reload()
    check("you solved 1 of 1 word")


def test_a_summary_names_everyone_who_tied_fits_and_follows_the_room(server, visit):
    stems = ["absolute", "accident", "airplane", "alphabet", "anything"]
    clues = {stem[:7] + end: f"number {stem[::-1]}{end}" for stem in stems for end in "bcdf"}
    listed = "\n".join(f"{word}: {clue}" for word, clue in clues.items())
    room = Room.create(server, words=listed, nicknames=True, wait_for_next=True, instant=True)
    answer_to = {clue: word for word, clue in clues.items()}
    players = [server.player() for _ in clues]

    def rename(player, nickname):
        room.call("PUT", "/me", player["token"], {"nickname": nickname}).raise_for_status()

    def solve(player, answer):
        async def cast(client):
            async with client.wordle(room.id, Player(player["token"])) as joined:
                await joined.vote(answer)

        with_client(server, cast)

    for number, player in enumerate(players):
        rename(player, f"Wilhelmina Wombwe {number:02}")
        if number:
            room.host.act("next")
        room.host.act("clue")
        solve(player, answer_to[room.now()["clue"]])
        wait_until(lambda: room.now()["state"] == "won")

    screen = visit(f"{room.url}/screen#{room.key}")
    medals = screen.get_by_role("listitem").filter(has_text="🥇")
    expect(medals).to_have_count(20)
    for width, height in (1920, 1080), (1280, 720), (1024, 768):
        resize(screen, width, height)
        until(screen, lambda: not screen.evaluate(CUT_OFF))

    room.host.ban(players[0]["id"])
    expect(medals).to_have_count(19)
    rename(players[1], "Mina")
    expect(medals.filter(has_text="🥇 Mina")).to_have_count(1)
    expect(medals).to_have_count(19)
