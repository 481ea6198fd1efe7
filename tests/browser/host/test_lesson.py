"""A secret ballot and the report, as a teacher and a pupil see them."""

from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, open_tab, press_when_offered
from tests.browser.pages import assert_accessible
from tests.browser.wordle.player import leaders, receipt, vote
from tests.wordle.rooms import Room

CLUES = {"magma": "molten rock", "ashes": "grey dust"}
LIST = "".join(f"{word}\t{clue}\n" for word, clue in CLUES.items())


def test_a_lesson_from_its_secret_ballot_to_the_replay(server, visit, voter):
    settings = {"preset": "classroom", "lobby": False, "vote_seconds": 300, "close_early": False}
    room = Room.create(server, words=LIST, **settings)
    console, mina = visit(room.host_link), visit(room.url, "phone", reduced_motion="reduce")
    mina.get_by_placeholder("Your name").fill("Mina")
    button(mina, "Join in").tap()
    expect(mina.get_by_role("dialog")).to_be_hidden()
    screen = console.context.new_page()
    replies = []
    screen.on("response", lambda reply: "/api/" in reply.url and replies.append(reply))
    screen.goto(f"{room.url}/screen")
    ana, ben, _ = (voter(room, name) for name in ["Ana", "Ben", "Quentin"])
    first, second = sorted(CLUES, key=lambda word: CLUES[word] != room.now()["clue"])

    vote(mina, first)
    for each in ana, ben:
        each.vote("stone")
    expect(leaders(console)).to_contain_text(["stone", first])
    for page in screen, mina:
        expect_text(page, "3 of 4 voted")
        assert "stone" not in page.content().lower()
    assert_accessible(mina)
    press_when_offered(screen, "Pause", "p")
    press_when_offered(screen, "Resume", "p")
    press_when_offered(screen, "Close the vote", "Space")
    expect_text(screen, "STONE won with 2 of 3 votes")
    assert first not in screen.content().lower()
    assert any("/actions/pause" in reply.url for reply in replies)
    assert not [reply.url for reply in replies if first in reply.text()]
    ana.vote(first)
    room.host.act("close")
    for page in screen, mina:
        votes = page.get_by_role("region", name="How everyone voted")
        expect(votes).to_contain_text("1 player had the answer, and was outvoted!")
    expect(mina.get_by_role("listitem").filter(has_text="Your vote")).to_contain_text(first)
    assert mina.evaluate("document.getAnimations().length") == 0
    assert_accessible(mina)

    room.host.act("next")
    expect(mina.get_by_role("dialog")).to_be_hidden()
    vote(mina, "stone")
    expect(receipt(mina)).to_contain_text("counted")
    for each in ana, ben:
        each.vote(second)
    room.host.act("close")
    button(mina, "Close").tap()
    button(mina, "Summary").tap()
    own = mina.get_by_role("region", name="Your words").get_by_role("listitem")
    expect(own).to_have_text(
        [f"{second} To practise {CLUES[second]}", f"{first} Had it {CLUES[first]}"]
    )
    expect(screen.get_by_role("region", name="Standings")).to_contain_text("Mina")

    report = open_tab(console, "Report")
    expect(report.get_by_role("listitem")).to_contain_text(["2 of 3 had it"] * 2)
    expect_text(report, "Never answered: 1")
    report.get_by_text(first).click()
    expect_text(report, "Missed by Ben.")
    button(report, "Pupils by words").click()
    expect(console.get_by_role("row", name="Mina")).to_contain_text("1/2")
    assert_accessible(console)
    button(console, "Close", exact=True).click()
    with console.expect_download() as download:
        button(report, "Export for Excel").click()
    assert download.value.suggested_filename == f"report-{room.id}-1.xlsx"

    button(report, "Replay 2 missed words").click()
    expect_text(report, "Nobody has answered in this lesson yet.")
    expect_text(screen, "Word 1 of 2")
    assert room.get("/words", room.key)["clues"] == CLUES
    report.get_by_label("Lesson", exact=True).select_option("1")
    button(report, "Delete lesson").click()
    button(console, "Delete for good").click()
    expect(report.get_by_label("Lesson", exact=True)).to_be_hidden()
    assert [each["lesson"] for each in room.host.lessons()] == [2]
