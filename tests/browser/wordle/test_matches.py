"""Points, matches and teams, on the players' phones, the big screen and the console."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, open_tab
from tests.browser.pages import assert_accessible, until
from tests.browser.wordle.player import board, joined, new_room, open_sheet, receipt, row, vote
from tests.wordle.reference import plain_points
from tests.wordle.rooms import Room

NAMES = ["Mina", "Theo", "Ada", "Kofi", "Yuki"]
TEAMS = {"Mina": "Hearts", "Theo": "Hearts", "Ada": "Hearts", "Kofi": "Pines", "Yuki": "Pines"}
ANSWERS = {5: "lemon", 6: "planet"}
# For each length of answer, its rounds: who votes for what, in order.
ROUNDS = {
    5: [
        {"Mina": "melon", "Theo": "melon", "Ada": "lemon", "Kofi": "crane", "Yuki": "slate"},
        {"Ada": "lemon", "Mina": "lemon", "Theo": "demon", "Kofi": "lemur"},
    ],
    6: [
        {"Theo": "silver", "Mina": "silver", "Ada": "plenty"},
        {"Yuki": "planet", "Kofi": "planet", "Mina": "planet", "Theo": "planes", "Ada": "planet"},
    ],
}
ORDINALS = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 5: "5th"}
NOTE_PITCHES = """
window.pitches = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(context, options) {
    super(context, options);
    pitches.push(Math.round(12 * Math.log2(options.frequency / 440)));
  }
};
"""


class Ledger:
    """The points that each player should have, worked out apart from the server."""

    def __init__(self, boards):
        self.boards, self.totals = boards, Counter()

    def add_game(self, answer, rounds):
        earned = {}
        for names in self.boards:
            own = [{n: word for n, word in votes.items() if n in names} for votes in rounds]
            own = list(filter(None, own))
            played = [Counter(votes.values()).most_common(1)[0][0] for votes in own]
            earned |= plain_points(answer, played, own)
        self.totals.update({name: sum(points) for name, points in earned.items()})
        return earned

    def rank(self, name):
        return 1 + sum(total > self.totals[name] for total in self.totals.values())

    def expect_on(self, page, most=5):
        rows = page.get_by_role("region", name="Standings").get_by_role("list", name="Players")
        expect(rows.locator(".points")).to_have_text(
            [f"{total} points" for _, total in self.totals.most_common(most)]
        )
        for each in rows.get_by_role("listitem").all():
            name = each.locator(".name").inner_text()
            expect(each).to_have_text(re.compile(rf"^{self.rank(name)}\D+{self.totals[name]}\D+$"))

    def expect_podium_on(self, page):
        podium = page.get_by_role("region", name="Podium")
        for name, total in self.totals.items():
            entry = podium.locator("ol > li").filter(has_text=name)
            expect(entry).to_contain_text(re.compile(rf"\b{total}\spoints"))
            expect(entry).to_contain_text(
                re.compile(rf"^{self.rank(name)}\D|\s{self.rank(name)}\D")
            )


def earnings(scope):
    return scope.get_by_role("list", name="Your votes").get_by_role("listitem")


def enter_lobby(phone, url, name, is_late=False):
    phone.goto(url)
    if is_late:
        button(phone, "Add your name").tap()
    phone.get_by_placeholder("Your name").fill(name)
    phone.keyboard.press("Enter")
    expect(phone.get_by_placeholder("Your name")).to_be_hidden()


def cast(phone, word):
    """Types on a keyboard, since taps on the page's own would take six times as long."""
    phone.keyboard.type(word + "\n")
    expect(receipt(phone)).to_contain_text(f"{word.upper()} counted")


@pytest.mark.parametrize("teams", [0, 2])
def test_five_friends_play_a_match_to_a_rematch_through_a_restart(visit, serve, teams):
    server = serve()
    settings = {"lobby": True, "nicknames": True, "wait_for_next": True, "match_games": 2}
    room = new_room(server, " ".join(ANSWERS.values()), teams=teams, **settings)
    phones = {name: visit(device="phone", reduced_motion="reduce") for name in NAMES}
    host, latecomer = phones["Mina"], phones["Yuki"]
    console = host.context.new_page()
    console.goto(room.host_link)
    expect(button(console, "Start")).to_be_visible()
    screen = visit(f"{room.url}/screen", reduced_motion="reduce")
    groups = [[n for n in NAMES if TEAMS[n] == team] for team in ("Hearts", "Pines")]
    ledger = Ledger(groups if teams else [NAMES])

    for name in NAMES[:-1]:
        enter_lobby(phones[name], room.url, name)
        if teams:
            choice = button(phones[name].get_by_role("group", name="Your team"), TEAMS[name])
            choice.tap()
            expect(choice).to_have_attribute("aria-pressed", "true")
    for page in screen, host:
        for name in NAMES[:-1]:
            expect(page.get_by_role("list", name="Players")).to_contain_text(name)
    assert_accessible(host)
    expect(button(phones["Theo"], "Start")).to_be_hidden()
    button(host, "Start").tap()
    expect(screen.get_by_role("timer", name="The match starts in")).to_be_visible()
    enter_lobby(latecomer, room.url, "Yuki", is_late=True)

    def play_round(number, votes):
        tag = room.now()["tag"]
        for name, word in votes.items():
            cast(phones[name], word)
        if number == 1 and not ledger.totals:
            server.restart()
            for page in phones.values():
                expect(page.get_by_text("5 playing")).to_be_visible()
        expect_text(screen, f"{len(votes)} of 5 voted")
        room.host.act("close")
        until(screen, lambda: room.now()["tag"] != tag)
        for name in votes:
            expect(receipt(phones[name])).to_be_empty()

    for game in 1, 2:
        for page in *phones.values(), screen, console:
            expect_text(page, f"Word {game} of 2")
        for phone in phones.values():
            expect(row(phone, 1)).to_have_accessible_name("Guess 1, open")
        length = room.now()["length"]
        first, second = ROUNDS[length]
        play_round(1, first)
        if teams:
            check_teams_in_play(length, phones, screen, console)
        play_round(2, second)

        before = {name: ledger.rank(name) for name in ledger.totals}
        earned = ledger.add_game(ANSWERS[length], ROUNDS[length])
        for name, phone in phones.items():
            rank = ledger.rank(name)
            climb = before.get(name, rank) - rank
            arrow = f" {'▲' if climb > 0 else '▼'}{abs(climb)}" if climb else ""
            line = f": +{sum(earned[name])}, now {ORDINALS[rank]} of 5{arrow}"
            if game == 2:  # From the podium, the last word stays for as long as it is wanted.
                button(phone, "See the last word").tap()
            expect(button(phone, ", now")).to_have_text(re.compile(re.escape(line) + r"\s*$"))
            expect(earnings(phone)).to_contain_text([f"+{points}" for points in earned[name]])
        if teams:
            check_who_won_the_word(length, phones)
        if game == 1:
            ledger.expect_on(console)
            ledger.expect_on(screen, 3 if teams else 5)
            if teams:
                winner = screen.get_by_role("region", name="Hearts" if length == 5 else "Pines")
                expect(winner).to_contain_text("Wins it!")
                expect(winner.get_by_role("img").last).to_have_text(ANSWERS[length])
            ledger.expect_on(open_sheet(latecomer, "Standings").page)
            button(latecomer, "Close").tap()
            for page in host, screen:
                assert_accessible(page)
            button(host, "Next word").tap()

    for name, phone in phones.items():
        button(phone, "Podium").tap()
        place = f"You came {ORDINALS[ledger.rank(name)]} of 5, with {ledger.totals[name]} points"
        expect_text(phone, place)
    for page in host, screen, console:
        ledger.expect_podium_on(page)
        expect(page.get_by_role("list", name="Honours")).to_contain_text("Mind reader")
    if teams:
        for page in host, screen, console:
            scores = page.get_by_role("list", name="Teams").get_by_role("listitem")
            for names in groups:
                points = sum(ledger.totals[name] for name in names)
                expect(scores.filter(has_text=TEAMS[names[0]])).to_contain_text(
                    f"1 word {points:,} points"
                )
        for phone in host, latecomer:
            record = phone.evaluate("JSON.parse(localStorage['crowdwords.wordle.record'])")
            assert (record["games"], record["wins"]) == (2, 1)
    for page in host, console:
        assert_accessible(page)

    if not teams:
        button(host.get_by_role("group", name="Number of teams"), "2").tap()
    for name in "Mina", "Yuki":
        choice = button(phones[name].get_by_role("group", name="Your team"), "Pines")
        choice.tap()
        expect(choice).to_have_attribute("aria-pressed", "true")
    ledger.expect_podium_on(host)
    button(host, "Rematch").tap()
    expect(host.get_by_role("timer")).to_contain_text(re.compile(r"Pines\s+with.*Yuki"))
    for page in *phones.values(), screen:
        expect(page.get_by_role("region", name="Podium")).to_be_hidden()
        expect_text(page, "Word 1 of 2")
    for phone in phones.values():
        expect(button(phone, "Last word")).to_be_hidden()
    expect_text(console, "No points yet")
    cast(joined(latecomer), ROUNDS[room.now()["length"]][0]["Mina"])


def check_teams_in_play(length, phones, screen, console):
    played = ROUNDS[length][0]["Mina"]
    expect(row(phones["Ada"], 1)).to_have_text(played)
    rival = phones["Kofi"].get_by_role("group", name="Hearts").get_by_role("img")
    expect(rival).to_have_accessible_name(re.compile("^1 row, the last"))
    for page in screen, console:
        hearts = page.get_by_role("group", name="Board of the Hearts")
        expect(hearts.locator(".tile:not([data-mark=''])")).to_have_text([""] * length)
    for page in screen, console, phones["Kofi"]:
        assert played not in page.content().lower()
    if length == 6:
        expect_text(phones["Kofi"], "so it played no row.")
        for page in phones["Kofi"], screen:
            assert_accessible(page)


def check_who_won_the_word(length, phones):
    """With six letters both teams have the answer, and the Pines have it in fewer rows."""
    winner, loser, told = {
        5: ("Mina", "Kofi", "Hearts got it"),
        6: ("Kofi", "Mina", "Pines had it in 1 row"),
    }[length]
    expect_text(phones[winner], "Your team wins it!")
    expect_text(phones[loser], told)


def test_the_last_word_is_seen_before_the_podium_which_comes_by_itself(visit, server):
    room = new_room(server, match_games=1)
    page = visit(device="phone")
    page.clock.install()
    page.goto(room.url)
    vote(joined(page), "abide")
    room.host.act("close")
    expect(button(page, "You had it in row 1: +270, now 1st of 1")).to_be_visible()
    expect(row(page, 1)).to_have_text("abide")
    page.clock.run_for(9000)
    expect_text(page, "You came 1st of 1, with 270 points")
    button(page, "See the last word").tap()
    expect(earnings(page)).to_have_text(["ABIDE +270 the answer"])


def test_points_stay_in_reach_once_the_next_game_has_started(visit, server, device):
    room = new_room(server, "abide: to stay\noxide: rust is one", cooldown_seconds=0)
    room.host.act("clue")
    answer = {"to stay": "abide", "rust is one": "oxide"}[room.now()["clue"]]
    page = joined(visit(room.url, device))
    room.vote("speed")
    until(page, lambda: room.now()["votes"])
    vote(page, "speed")
    room.host.act("close")
    room.play(answer)
    expect(button(page, "Last word: +10, now 3rd of 3 today")).to_be_visible()

    vote(page, "crane")
    sheet = open_sheet(page, "Standings")
    expect(earnings(sheet)).to_have_text(
        ["Row 1 SPEED +10 2 new letters, halved: someone had it first"]
    )
    button(sheet, "All time").click()
    expect(sheet.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(3)
    assert_accessible(page)


def test_a_lone_player_in_the_public_room_is_not_kept_waiting(visit, serve):
    room = Room(serve(vote_seconds=300))
    page = joined(visit(room.url, "phone"))
    page.keyboard.type("fjord\n")
    expect(row(page, 1)).to_have_accessible_name(re.compile("^Guess 1, fjord: "))
    expect_text(page, "FJORD was the only vote.")


def test_the_console_sets_up_a_match_and_moves_a_player_in_play(visit, server):
    room = new_room(server, "abide crane", lobby=True)
    console, page = visit(room.host_link), joined(visit(room.url, "phone"))
    settings = open_tab(console, "Settings")
    settings.get_by_label("Words in the match").fill("2")
    console.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Lobby")).to_contain_text("2 words.")
    settings.get_by_label("Teams").select_option("2")
    expect(button(page, "Hearts")).to_have_attribute("aria-pressed", "true")
    button(console, "Start").click()
    vote(joined(page), "speed")
    room.host.act("close")
    expect(row(page, 1)).to_have_text("speed")

    open_tab(console, "Players").get_by_label("Team of").select_option("Pines")
    expect(row(page, 1)).to_have_accessible_name("Guess 1, open")
    expect(page.get_by_role("group", name="Pines")).to_contain_text("You")
    expect(board(page)).not_to_contain_text("speed")


def test_the_host_ends_a_match_early_and_its_points_so_far_decide(visit, server, device):
    room = new_room(server, "abide: to stay\noxide: rust is one", match_games=2, wait_for_next=True)
    console, page = visit(room.host_link, device), joined(visit(room.url, "phone"))
    room.host.act("clue")
    answer = {"to stay": "abide", "rust is one": "oxide"}[room.now()["clue"]]
    vote(page, answer)
    room.host.act("close")
    button(console, "Next word").click()
    expect(row(page, 1)).to_have_accessible_name("Guess 1, open")
    vote(page, "aside")
    button(console, "End now").click()
    assert_accessible(console)
    button(console, "End match").click()
    expect_text(page, "Stopped by the host: no points")
    expect(page.get_by_text("Word 2 of 2")).to_be_visible()
    expect_text(page, "You came 1st of 1, with 270 points")
    expect(button(console, "End now")).to_be_disabled()
    button(console, "Rematch").click()
    expect(button(console, "End now")).to_be_enabled()


@pytest.mark.parametrize("rows", [0, 1])
def test_a_match_that_is_ended_in_its_first_word_shows_no_empty_figures(visit, server, rows):
    room = new_room(server, "abide oxide", match_games=2)
    console, page = visit(room.host_link), joined(visit(room.url, "phone"))
    if rows:
        vote(page, "aside")
        room.host.act("close")
    for key in "Escape", "Enter":
        button(console, "End now").press("Enter")
        button(console, "End match").press(key)
        expect(console.get_by_role("dialog")).to_have_count(0)
    expect_text(page, "The host ended the match early.")
    expect(page.get_by_role("heading", name="Final vote")).to_have_text(
        ["Final vote 1 vote"] * rows
    )
    expect(page.get_by_text("This room:")).to_have_count(0)
    expect(console.get_by_role("group", name="Controls")).to_be_focused()
    expect(button(console, "Rematch")).to_be_enabled()
    console.keyboard.press("Tab")
    expect(button(console, "Rematch")).to_be_focused()


def test_the_big_screen_sounds_the_last_seconds_the_reveal_and_a_win(visit, server):
    room = new_room(server, vote_seconds=5)
    screen, phone = visit(), visit(device="phone")
    for page, url in (screen, f"{room.url}/screen"), (phone, room.url):
        page.add_init_script(NOTE_PITCHES)
        page.goto(url)
        joined(page).get_by_role("heading", level=1).click()
    joined(visit(room.url))
    expect(button(screen, "Sound")).to_have_attribute("aria-pressed", "true")
    vote(phone, "speed")
    tick, reveal, win = 10, -2, -9
    until(screen, lambda: {tick, reveal} <= set(screen.evaluate("pitches")))
    assert win not in screen.evaluate("pitches")
    assert phone.evaluate("pitches") == []
    vote(phone, "abide")
    until(screen, lambda: win in screen.evaluate("pitches"))


def test_the_rules_say_that_each_team_has_its_own_board(visit, server):
    for teams, rule in (0, "Everyone shares one board"), (2, "Each team has its own board"):
        page = visit(new_room(server, teams=teams).url)
        expect(page.get_by_text("six guesses").first).to_contain_text(rule)
        open_sheet(page, "How to play")
        expect(page.get_by_role("dialog").get_by_text("six guesses")).to_contain_text(rule)
