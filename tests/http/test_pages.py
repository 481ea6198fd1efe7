import re

import pytest

PAGES = ["/", "/about", "/new", "/admin", "/api/docs", "/wordle/main/history"]
PAGES += ["/daily/wordle", "/practice"]
PAGES += [
    f"/{game}/main{view}" for game in ("wordle", "search") for view in ("", "/host", "/screen")
]


@pytest.mark.parametrize("path", PAGES)
def test_a_page_has_a_strict_policy_and_is_revalidated(server, path):
    page = server.http.get(path).raise_for_status()
    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert page.headers["cache-control"] == "no-cache"
    assert server.http.get(path, headers={"If-None-Match": page.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("encoding", ["gzip", "br", "identity"])
def test_scripts_are_precompressed_and_cached_for_good(server, encoding):
    script = re.search(
        r'type="module".* src="(/assets/[^"]+)"', server.http.get("/wordle/main").text
    )[1]
    headers = server.http.head(script, headers={"Accept-Encoding": encoding}).headers
    assert headers.get("content-encoding", "identity") == encoding
    assert "immutable" in headers["cache-control"]


def test_a_place_has_one_address(server):
    location = server.http.get("/wordle/BBB-CCC-222/screen?transparent").headers["location"]
    assert location == "/wordle/bbbccc222/screen?transparent"


def test_only_built_files_are_served(server):
    assert server.http.get("/assets/%2e%2e/%2e%2e/app.py").status_code == 404
