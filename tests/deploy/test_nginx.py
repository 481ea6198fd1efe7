"""Both games through real nginx, with the configuration that we ship."""

import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.asyncio.client import connect

from crowdwords.search import messages as search
from crowdwords.settings import Settings
from crowdwords.wordle.messages import Reason
from tests.backends import is_listening, program
from tests.servers import bearer, free_port, wait_until
from tests.survival.load import claim_body, free_words
from tests.wordle.rooms import RoomSocket

SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
# Loopback is exempt from the limits, so nginx is told to see each client as the one it names.
MAIN_FILE = """
daemon off; master_process off; pid nginx.pid; error_log error.log notice; events {}
http {
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .; access_log off;
    set_real_ip_from 127.0.0.1; real_ip_header X-Pretend-To-Be;
    include site.conf;
}
"""


@pytest.fixture
def site(serve, tmp_path):
    limits = {"address_voters": 1, "address_token_burst": 2, "address_tokens_per_second": 0.01}
    server, port = serve(vote_seconds=300, **limits), free_port()
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"),
        ],
        check=True,
        capture_output=True,
    )
    (tmp_path / "nginx.conf").write_text(MAIN_FILE)
    (tmp_path / "site.conf").write_text(
        SHIPPED.read_text()
        .replace(":8000", f":{server.port}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("/etc/letsencrypt/live/words.example.org", str(tmp_path))
    )
    with subprocess.Popen([program("nginx"), "-p", tmp_path, "-c", "nginx.conf"]) as nginx:
        wait_until(lambda: is_listening(port))
        yield (
            server,
            f"127.0.0.1:{port}",
            ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
        )
        nginx.terminate()


async def test_both_games_with_the_right_addresses(site):
    server, host, trust = site

    def coming_from(address):
        return {"X-Pretend-To-Be": address, "X-Forwarded-For": "127.0.0.1"}

    def socket(path, token, address):
        return connect(
            f"wss://{host}{path}",
            ssl=trust,
            proxy=None,
            subprotocols=["crowdwords.v1", f"token.{token}"],
            additional_headers=coming_from(address),
        )

    with httpx.Client(base_url=f"https://{host}", verify=trust) as http:
        addresses = ["203.0.113.1", "203.0.113.1", "203.0.113.1", "203.0.113.2"]
        replies = [http.post("/api/auth", headers=coming_from(each)) for each in addresses]
        assert [reply.status_code for reply in replies] == [200, 200, 429, 200]

        reasons = []
        for number in (0, 1, 3):
            token = replies[number].json()["token"]
            async with socket("/ws/wordle/main", token, addresses[number]) as link:
                reasons.append(await RoomSocket(link, None).vote("crane"))
        assert reasons == [Reason.COUNTED, Reason.ADDRESS_FULL, Reason.COUNTED]

        x, y, shape = next(free_words(server))
        async with socket("/ws/search/main", token, "203.0.113.2") as link:
            await link.send(search.Watch([(x >> 7, y >> 7, 0)]).encode())
            body = claim_body(x, y, shape)
            assert http.post("/api/search/main/claims", json=body, headers=bearer(token)).is_success
            while not isinstance(event := search.decode_event(await link.recv()), search.Changes):
                if isinstance(event, search.Snapshot) and event.paths:
                    break

        invitation = http.get("/api/wordle/main/join", headers={"Host": "words.example.org"}).json()
        assert invitation["url"] == "https://words.example.org/wordle/main"
        assert http.get("/wordle/main").status_code == 200


def test_its_log_names_no_client_and_no_room_when_the_server_is_down(site, tmp_path):
    server, host, trust = site
    server.kill()
    client = {"X-Pretend-To-Be": "203.0.113.9"}
    assert httpx.get(f"https://{host}/wordle/k7mq2x9fd", headers=client, verify=trust).is_error
    log = (tmp_path / "error.log").read_text()
    assert "nginx/" in log
    assert "203.0.113.9" not in log
    assert "k7mq2x9fd" not in log


def test_it_passes_the_largest_body_that_the_server_takes(site):
    _, host, trust = site
    body = b'{"game": "wordle", "words": "lemon"}'.ljust(Settings().body_bytes)
    reply = httpx.post(
        f"https://{host}/api/lists/preview",
        content=body,
        headers={"Content-Type": "application/json"},
        verify=trust,
    )
    assert reply.raise_for_status().json()["words"] == ["lemon"]
