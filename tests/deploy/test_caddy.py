"""Real Caddy, with the configuration that we ship, over plain http."""

import subprocess
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.backends import is_listening, program
from tests.servers import bearer, free_port, wait_until

SHIPPED = Path(__file__).parents[2] / "deploy/Caddyfile"


def test_it_passes_sockets_on_and_logs_no_client_when_the_server_is_down(serve, tmp_path):
    server, port, log = serve(), free_port(), tmp_path / "log"
    code, token = server.http.post("/api/wordle").json()["id"], server.token()
    local_only = "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n"
    (tmp_path / "Caddyfile").write_text(SHIPPED.read_text().replace("{\n", local_only, 1))
    site = f"http://127.0.0.1:{port}"
    variables = {"HOME": tmp_path, "SITE": site, "UPSTREAM": f"127.0.0.1:{server.port}"}
    command = [program("caddy"), "run"]
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=tmp_path, env=variables, stderr=output) as caddy,
    ):
        try:
            wait_until(lambda: is_listening(port))
            for path in (f"wordle/{code}", "search/main"):
                protocols = ["crowdwords.v1", f"token.{token}"]
                url = f"ws://127.0.0.1:{port}/ws/{path}"
                with connect(url, subprotocols=protocols, proxy=None) as link:
                    assert link.recv(30)
            server.kill()
            with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.77")) as http:
                reply = http.get(f"{site}/api/wordle/{code}", headers=bearer(token))
            assert reply.status_code == 502
        finally:
            caddy.terminate()
    assert "serving initial configuration" in log.read_text()
    assert [each for each in ("127.0.0.77", code, token) if each in log.read_text()] == []
