"""A player's remembered name, "Not me", and the link to another device."""

from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, open_tab
from tests.browser.pages import assert_accessible, copied_by, lan_url, until
from tests.search.worlds import World
from tests.wordle.rooms import Room


def saved(page, name):
    return page.evaluate("(name) => JSON.parse(localStorage.getItem(`crowdwords.${name}`))", name)


def join_as(page, name):
    page.get_by_placeholder("Your name").fill(name)
    button(page, "Join in").click()
    expect(page.get_by_placeholder("Your name")).to_be_hidden()


def test_a_name_is_offered_in_the_next_game_and_a_taken_one_asks_for_another(server, visit):
    first, second = (World.create(server, nicknames=True) for _ in range(2))
    second.call("PUT", "/me", server.token(), {"nickname": "Mina"})
    page = visit(first.url, "phone")
    join_as(page, "Mina")

    page.goto(second.url)
    expect(page.get_by_placeholder("Your name")).to_have_value("Mina")
    button(page, "Join in").tap()
    expect_text(page, "Someone here has that name")
    assert_accessible(page)
    join_as(page, "Mina B")
    assert second.get("/me", saved(page, "player")["token"])["name"] == "Mina B"


def test_an_endless_world_takes_the_remembered_name_without_asking(server, visit):
    first, second = (World.create(server, nicknames=True) for _ in range(2))
    page = visit(first.url, "phone")
    join_as(page, "Mina")
    page.goto(second.url)
    button(page, "My words").tap()
    expect(page.get_by_role("dialog").get_by_role("heading", name="Mina")).to_be_visible()
    assert second.get("/me", saved(page, "player")["token"])["nickname"] == "Mina"


def test_a_name_or_title_that_is_too_long_is_refused_and_kept_whole(server, visit):
    world, name = World.create(server, nicknames=True, title="Ours"), "Wilhelmina Mowbray Jr"
    page = visit(world.url, "phone")
    field = page.get_by_placeholder("Your name")
    field.press_sequentially(name)
    button(page, "Join in").tap()
    expect_text(page, "A name can have up to 20 characters, and this has 21.")
    expect(field).to_have_value(name)
    join_as(page, name[:20])

    title = open_tab(visit(world.host_link), "Settings").get_by_label("Title")
    title.fill("x" * 81)
    title.press("Enter")
    expect(title).to_have_js_property(
        "validationMessage", "This can have up to 80 characters, and has 81."
    )
    expect(title).to_have_value("x" * 81)
    title.fill("x" * 80)
    title.press("Enter")
    until(page, lambda: world.get()["title"] == "x" * 80)


def test_not_me_leaves_nothing_of_the_last_player_in_any_tab(server, visit):
    first, second = (World.create(server, nicknames=True) for _ in range(2))
    page = visit(first.url, "phone")
    join_as(page, "Mina")
    mina = saved(page, "player")
    first.claim_all(mina["token"], first.free_words()[:1])
    page.reload()
    until(page, lambda: (saved(page, f"search.{first.id}.score") or {}).get("score"))

    tab = page.context.new_page()
    tab.goto(second.url)
    for step in "My words", "Change name", "Not me":
        button(tab, step).tap()
    button(tab, "someone new").tap()
    for each in tab, page:
        expect(each.get_by_placeholder("Your name")).to_be_empty()
    assert saved(page, "player")["id"] != mina["id"]
    assert mina["token"] not in page.evaluate("JSON.stringify(localStorage)")
    assert not (saved(page, f"search.{first.id}.score") or {}).get("score")
    assert first.get("/score", mina["token"])["score"]


def test_a_link_carries_a_player_and_their_games_to_another_device(server, visit):
    site, world = lan_url(server), World.create(server, nicknames=True)
    carried, gone, kept = (Room.create(server, title=title) for title in ("Mine", "Gone", "Kept"))
    old, new, asked = visit(f"{site}/search/{world.id}"), visit(device="phone"), []
    join_as(old, "Mina")
    for page, room in (old, carried), (old, gone), (new, kept):
        page.goto(room.host_link.replace(server.url, site))
        expect(button(page, "Pause")).to_be_visible()
    gone.call("DELETE", "", gone.key)
    new.goto(f"{site}/wordle/main")
    before, mina = until(new, lambda: saved(new, "player")), saved(old, "player")
    for page in old, new:
        page.on("request", lambda request: asked.append(f"{request.url} {request.post_data}"))

    old.goto(site)
    button(old, "Use another device").click()
    button(old, "Show my QR code").click()
    until(
        old, lambda: old.get_by_alt_text("Your private QR code").evaluate("(i) => i.naturalWidth")
    )
    assert_accessible(old)
    link = copied_by(old, "Copy my link")

    new.goto(link)
    expect_text(new, "the player Mina, and 1 hosted game")
    expect_text(new, f"will forget {before['name']}")
    assert new.evaluate("[location.href, history.state]") == [f"{site}/", None]
    assert_accessible(new)
    button(new, "Close").tap()
    assert saved(new, "player") == before

    new.goto(link)
    button(new, "Play as Mina").tap()
    expect_text(new, "You play as Mina")
    assert saved(new, "player") == mina
    assert [each["key"] for each in saved(new, "hosted")] == [carried.key, kept.key]
    assert not [each for each in asked if mina["token"] in each or carried.key in each]


def test_a_damaged_link_changes_nothing(server, visit):
    page = visit(f"{server.url}/#player={server.token()[:-4]}&name=Mina")
    expect_text(page, "does not work here")
    assert saved(page, "player") is None
