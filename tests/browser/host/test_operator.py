from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, newest_in, open_tab
from tests.browser.pages import assert_accessible, until


def test_the_operator_has_a_hosts_powers_everywhere(serve, visit):
    server = serve(no_creation=True)
    page = visit(f"{server.url}/new")
    expect_text(page, "Hosting is turned off")
    page.goto(f"{server.url}/admin#wrong")
    expect_text(page, "That link does not work")

    key = server.operator_key()
    page.goto(f"{server.url}/admin#{key}")
    page.get_by_role("link", name="Manage Infinite Word Search").click()
    button(page, "Pause").click()
    until(page, lambda: server.http.get("/api/search/main").json()["frozen"])
    tab = open_tab(page, "Settings")
    expect(button(tab, "Export CSV")).to_be_visible()
    expect(button(tab, "Delete").or_(button(tab, "Copy host link"))).to_have_count(0)

    page.go_back()
    expect(page).to_have_url(f"{server.url}/admin")
    page.get_by_role("link", name="New game").click()
    page.get_by_label("Title").fill("Staff room")
    button(page, "Create").click()
    room = newest_in(page, server)
    assert room.key != key

    elsewhere = visit(f"{server.url}/admin#{key}", "phone")
    elsewhere.get_by_label("Find by title or code").fill(room.get("/join")["code"])
    assert_accessible(elsewhere)
    elsewhere.get_by_role("link", name="Manage Staff room").tap()
    button(open_tab(elsewhere, "Settings"), "Delete game").tap()
    button(elsewhere, "Delete for good").tap()
    expect(elsewhere.get_by_role("link", name="Manage Crowd Wordle")).to_be_visible()
    expect(elsewhere.get_by_role("link", name="Manage")).to_have_count(2)

    button(elsewhere, "Sign out").tap()
    elsewhere.wait_for_url(f"{server.url}/")
    elsewhere.goto(f"{server.url}/wordle/main/host")
    expect_text(elsewhere, "This page is for the host")


def test_an_open_console_does_not_bring_back_a_key_that_another_tab_gave_up(server, visit):
    made = server.http.post("/api/wordle").json()
    console = f"{server.url}/wordle/{made['id']}/host"
    for link, key in ((f"{server.url}/admin", server.operator_key()), (console, made["host_key"])):
        page = visit(f"{link}#{key}")
        until(page, lambda page=page, key=key: key in page.evaluate("JSON.stringify(localStorage)"))
        with page.expect_response(f"**/api/wordle/{made['id']}/host"):
            page.goto(console)
        expect(button(page, "Pause")).to_be_visible()
        other_tab = page.context.new_page()
        other_tab.goto(f"{server.url}/about")
        other_tab.evaluate("localStorage.clear()")
        page.bring_to_front()
        expect_text(page, "This page is for the host")
        assert key not in page.evaluate("JSON.stringify(localStorage)")


def test_the_operator_pages_through_every_game_and_sorts_them(serve, visit):
    server = serve()
    world = server.http.post("/api/search", json={"title": "Oldest"}).json()["id"]
    token = {"Authorization": f"Bearer {server.token()}"}
    server.http.post(f"/api/search/{world}/reports", json={"x": 0, "y": 0}, headers=token)
    for _ in range(50):
        server.http.post("/api/wordle")
    page = visit(f"{server.url}/admin#{server.operator_key()}", "phone")
    rows = page.get_by_role("listitem")
    expect(rows).to_have_count(50)
    button(page, "Next").tap()
    expect(rows).to_have_count(3)
    page.get_by_label("Order").select_option("reports")
    expect(rows).to_have_count(50)
    expect(rows.first).to_contain_text("1 open report")
