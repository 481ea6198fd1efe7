import json
import re
from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, lan_url, press, resize
from tests.browser.wordle.player import board, joined, new_room, row, vote
from tests.search.finding import Letters
from tests.servers import bearer


def test_the_home_page_shows_both_games_live_and_leads_into_them(visit, serve, device):
    server = serve(vote_seconds=300)
    page = visit(server.url, device)
    wordle = page.get_by_role("article", name="Crowd Wordle")
    search = page.get_by_role("article", name="Infinite Word Search")
    expect(wordle).to_contain_text("Everyone votes")
    # While nobody plays, the cards show made-up games instead of empty boards.
    expect(board(wordle)).to_be_hidden()
    expect(search.locator("polyline")).to_have_count(3)

    vote(joined(visit(f"{server.url}/wordle/main")), "crane")
    expect(row(wordle, 1)).to_contain_text(re.compile(r"\s*".join("crane")))
    expect(wordle).to_contain_text("1 playing")
    box = {"x": 0, "y": 0, "width": 64, "height": 64}
    letters = Letters(server.http.get("/api/search/main/letters", params=box).json()["rows"])
    tea = {key: value for key, value in next(letters.find("tea")).items() if key != "word"}
    server.http.post("/api/search/main/claims", json=tea, headers=bearer(server.token()))
    expect(search.get_by_role("img", name="found TEA")).to_be_visible()
    expect(search.locator("polyline")).to_have_count(1)
    assert_accessible(page)

    press(search.get_by_role("link"))
    expect(page).to_have_url(re.compile("/search/main"))
    page.go_back()
    press(wordle)
    expect(page).to_have_url(re.compile("/wordle/main"))


def test_the_operator_gives_the_site_a_name_and_a_welcome(visit, serve):
    page = visit(serve(site_name="<i>Oak Lane", welcome="Hello & <b>welcome").url, "phone")
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Oak Lane")
    expect(page.get_by_text("Hello & <b>welcome")).to_be_visible()
    expect(page).to_have_title("<i>Oak Lane")


def test_a_code_is_taken_however_it_is_typed(visit, server):
    room = new_room(server)
    code = server.http.get(f"/api{room.path}/join").json()["code"]
    page = visit(lan_url(server), "phone")
    box = page.get_by_label("Room code")
    box.fill("222-222-222")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("code")
    assert_accessible(page)
    for typed in code, f" {code.lower().replace('-', ' ')} ", room.url:
        page.goto(lan_url(server))
        box.fill(typed)
        box.press("Enter")
        expect(page).to_have_url(lan_url(server) + room.path)


def test_the_home_page_leads_hosts_to_a_new_game_and_to_their_own(visit, server):
    page = visit(server.url)
    resize(page, 320, 568)
    start = page.get_by_role("link", name="Start a match with friends")
    expect(start).to_be_in_viewport(ratio=1)
    expect(start).to_have_attribute("href", "/new")
    expect(page.get_by_role("link", name="Host a game")).to_have_attribute("href", "/new")
    hosted = [{"game": "wordle", "id": "k7mq2x9fd", "title": "<b>Year 5", "key": "secret"}]
    page.evaluate("(json) => (localStorage['crowdwords.hosted'] = json)", json.dumps(hosted))
    page.reload()
    link = page.get_by_role("link", name="<b>Year 5")
    expect(link).to_have_attribute("href", "/wordle/k7mq2x9fd/host")


def test_the_about_page_gives_credit(visit, server):
    page = visit(f"{server.url}/about", "phone")
    for credit in "Sameer Dahal", "Luke Schaefer", "SCOWL", "Bricolage", "not affiliated":
        expect(page.get_by_role("main")).to_contain_text(credit)
    for notice in (files("crowdwords.words") / "data/notices").iterdir():
        assert notice.read_bytes().decode() in page.get_by_role("main").text_content()
    expect(page.locator("#ukacd + pre")).to_be_visible()
    assert_accessible(page)
