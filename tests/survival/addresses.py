"""Callers that pose as one address, and a server in a small space for them to call."""

import asyncio
import random
import resource
from contextlib import asynccontextmanager
from pathlib import Path
from string import ascii_lowercase

import httpx

from tests.servers import bearer

SCHOOL, MB = "203.0.113.1", 1_000_000


def made_up_list(words, clue=""):
    chance = random.Random(words)
    spellings = ("".join(chance.choices(ascii_lowercase, k=8)) for _ in range(words))
    return "\n".join(f"{word}\t{clue}".strip() for word in spellings)


@asynccontextmanager
async def calls_from(server, address=SCHOOL):
    """Gives `call(method, path, secret, body)`, which checks every 429 for its Retry-After."""
    headers, turns = {"X-Forwarded-For": address}, asyncio.Semaphore(16)
    limits = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(
        headers=headers, timeout=60, limits=limits, verify=False
    ) as client:

        async def call(method, path, secret=None, body=None):
            async with turns:
                reply = await client.request(
                    method, f"{server.url}/api{path}", headers=secret and bearer(secret), json=body
                )
            assert reply.status_code != 429 or int(reply.headers["retry-after"]) >= 1
            return reply

        yield call


def cap_memory(server):
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (1000 * MB, 1000 * MB))


def serve_in_small_space(serve, folder, disk_megabytes=100, **options):
    """The server may allocate 1 GB, and has a tmpfs of its own, which `server.disk` leads to."""
    folder.mkdir()
    script = f'mount -t tmpfs -o size={disk_megabytes * MB} disk "$0" && exec "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    server = serve(folder, prefix=prefix, **options)
    cap_memory(server)
    server.disk = Path(f"/proc/{server.process.pid}/root{folder}")
    return server


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / MB
