"""What a first visit asks for, and in what order, which decides how long a slow phone waits."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import until


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/wordle/main", ".keyboard"),
        ("/daily/wordle", ".keyboard"),
        ("/search/main", ".map[data-sharp=true]"),
    ],
)
def test_a_newcomers_one_token_does_not_wait_for_the_pages_code(visit, server, path, shown):
    page, scripts, tokens = visit(), [], []
    page.route("**/assets/*.js", lambda route: scripts.append(route), times=1)
    page.on("response", lambda reply: reply.url.endswith("/api/auth") and tokens.append(reply))
    page.goto(server.url + path, wait_until="commit")
    until(page, lambda: scripts and tokens)
    scripts[0].continue_()
    expect(page.locator(shown)).to_be_visible()
    assert page.evaluate("JSON.parse(localStorage['crowdwords.player'])") == tokens[0].json()
    page.reload()
    expect(page.locator(shown)).to_be_visible()
    assert len(tokens) == 1


def test_an_early_request_for_a_token_that_fails_is_made_again(visit, server):
    page = visit()
    page.route("**/api/auth", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/daily/wordle")
    expect(page.locator(".keyboard")).to_be_visible()


def test_the_large_downloads_wait_until_the_map_is_sharp(visit, server):
    page, held, asked = visit(), [], []
    page.route("**/api/auth", lambda route: held.append(route), times=1)
    page.on("request", lambda request: asked.append(request.url))
    large = lambda: {part for part in ("dictionary", "overview") if part in " ".join(asked)}  # noqa: E731
    page.goto(f"{server.url}/search/main")
    until(page, lambda: held and "tiles.worker" in " ".join(asked))
    assert not large()
    held[0].continue_()
    until(page, lambda: len(large()) == 2)
