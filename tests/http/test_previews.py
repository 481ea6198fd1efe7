"""What a chat or a messenger finds when it follows a link."""

import io
from html.parser import HTMLParser

import pytest
from PIL import Image


def preview(server, path, **headers):
    found = {}

    class Tags(HTMLParser):
        def handle_starttag(self, tag, attributes):
            if (name := dict(attributes).get("property", "")).startswith("og:"):
                found[name.removeprefix("og:")] = dict(attributes)["content"]

    reply = server.http.get(path, headers=headers, follow_redirects=True)
    Tags().feed(reply.raise_for_status().text)
    return found


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/", "Crowdwords"),
        ("/wordle/main", "Crowd Wordle"),
        ("/search/main", "Infinite Word Search"),
        ("/daily/wordle", "Daily word"),
        ("/daily/wordle?language=en", "Daily word"),
    ],
)
def test_a_link_has_a_title_and_a_picture(server, path, title):
    tags = preview(server, path)
    assert (tags["title"], tags["url"]) == (title, server.url + path)
    assert tags["image"].startswith(f"{server.url}/")
    picture = server.http.get(tags["image"])
    assert picture.headers["content-type"] == "image/png"
    size = int(tags["image:width"]), int(tags["image:height"])
    assert Image.open(io.BytesIO(picture.content)).size == size


@pytest.mark.parametrize("game", ["wordle", "search"])
def test_a_hosted_game_tells_its_title_as_text_and_nothing_more(server, game):
    title = "\"><script>5 & 'six' \\1"
    settings = {"title": title, "words": "comet\nplanet\nrocket\ngalaxy\norbit"}
    created = server.http.post(f"/api/{game}", json=settings).raise_for_status().json()
    path = f"/{game}/{created['id']}"
    tags, unknown = preview(server, path.upper().replace(game.upper(), game)), f"/{game}/bbbccc222"
    assert tags == preview(server, unknown) | {"title": title, "url": server.url + path}
    assert "<script>5" not in server.http.get(path).text

    etag = server.http.get(path).headers["etag"]
    headers = {"Authorization": f"Bearer {created['host_key']}"}
    server.http.patch(f"/api{path}", json={"title": "Year 5"}, headers=headers).raise_for_status()
    assert preview(server, path, **{"If-None-Match": etag})["title"] == "Year 5"


def test_links_use_the_address_that_was_asked_for(server):
    headers = {"Host": "words.example.org", "X-Forwarded-Proto": "https"}
    assert preview(server, "/", **headers)["image"] == "https://words.example.org/previews/site.png"
    for host in ('"><b>', "[", ""):
        reply = server.http.get("/", headers={"Host": host}).raise_for_status()
        assert "<b>" not in reply.text


def test_the_operator_names_the_site(serve):
    name, welcome = "Oak & <Ash>", 'Say "hello"'
    server = serve(site_name=name, welcome=welcome, public_url="https://oak.example.org")
    tags = preview(server, "/")
    assert (tags["title"], tags["description"]) == (name, welcome)
    assert tags["url"] == "https://oak.example.org/"
    assert preview(server, "/daily/wordle")["site_name"] == name
