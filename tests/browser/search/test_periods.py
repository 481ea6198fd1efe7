"""An endless world's leaders of today, this week and all time."""

from playwright.sync_api import expect
from sqlalchemy import update

from crowdwords.places.tables import points
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database
from tests.search.listed import ListedWorld


def score_long_ago(world, finds):
    """Returns the name of a player whose points are from a week that is over."""
    name = world.rival_claims(*finds)["name"]
    earlier = update(points).where(points.c.span != "all").values(period=points.c.period - 8)
    settings = Settings(data=world.server.data)
    with attach_database(settings) as database, database.engines.writing.begin() as link:
        link.execute(earlier)
    return name


def test_a_newcomer_leads_today_on_the_page_and_the_big_screen(serve, join, visit):
    world = ListedWorld.create(serve(no_rate_limits=True))
    *many, one = world.free_words()[:20]
    veteran = score_long_ago(world, many)
    screen = visit(None, reduced_motion="reduce")
    screen.clock.install()
    screen.goto(f"{world.url}/screen")
    expect(screen.get_by_role("heading", name="Top finders of all time")).to_be_visible()

    player = join(world.link(), "phone")
    player.press("Standings")
    expect(player.sheet).to_contain_text("The top spot is free!")
    world.claim(player.token(), one).raise_for_status()
    newcomer = world.get("/score", player.token())["name"]
    names = player.sheet.locator(".name")
    for period, expected in ("This week", [newcomer]), ("All time", [veteran, newcomer]):
        expect(names).to_have_text([newcomer])
        player.press(period)
        expect(names).to_have_text(expected)

    for title, expected in ("today", [newcomer]), ("of all time", [veteran, newcomer]):
        expect(screen.get_by_role("heading", name=f"Top finders {title}")).to_be_visible()
        expect(screen.locator(".news .name")).to_have_text(expected)
        screen.clock.fast_forward(12_000)
