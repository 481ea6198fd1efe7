"""Generated requests and frames: none gets a 500, and none disturbs another player.

Set FUZZ_SEED to try other ones.
"""

import os
import re
import socket
from contextlib import ExitStack, suppress
from functools import cache
from random import Random
from urllib.parse import quote

import hypothesis
import pytest
import requests
import schemathesis
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from crowdwords.search.messages import Claim
from crowdwords.search.paths import pack_steps
from crowdwords.wordle import messages as m
from tests.realtime.raw import RawSocket, client_frame
from tests.search.audit import audit_server
from tests.servers import Clock, bearer
from tests.survival.load import SOAK
from tests.survival.scenes import DATE, daily_values, scenes_on

SEED = int(os.environ.get("FUZZ_SEED", "1"))
EXAMPLES, ROUNDS = (30, 25) if SOAK else (2, 1)
METHODS = ["get", "post", "put", "patch", "delete"]
EDGES = [0, -1, 2**31 - 1, -(2**31), 2**31, 2**53, 2**63, -(2**63) - 1, 10**40, 1e308, 0.5]
ODD_TEXTS = ["", " ", "\0", "a\0b", "\ud800", "ß" * 300, "İ\u0301", "%", "=1+1", "9999-12-31"]
DELETIONS = "DELETE /api/wordle/{room}", "DELETE /api/search/{world}"
OWN_ID = {"room", "world", "place", "game"}


@pytest.fixture(params=["sqlite", "postgresql"])
def target(request, serve, tmp_path):
    """Its Twitch is a port of the test's own, so generated channels never reach the real one."""
    options = {"no_rate_limits": True, "clock": Clock(tmp_path, f"{DATE} 12:00+00:00")}
    options["time_zone"] = "UTC"
    if request.param == "postgresql":
        options["database"] = request.getfixturevalue("postgres").new_database()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield serve(twitch_url=f"ws://127.0.0.1:{closed.getsockname()[1]}", **options)


@cache
def operations_in(description):
    """Each operation, with requests that schemathesis has generated: valid ones and others."""
    schema = schemathesis.openapi.from_file(description)
    operations = [each.ok() for each in schema.get_all_operations()]
    operations.sort(key=lambda each: METHODS.index(each.method))
    return [(each, generated_for(each)) for each in operations]


def generated_for(operation):
    cases = []
    for mode in GenerationMode:

        @hypothesis.seed(SEED)
        @hypothesis.settings(
            max_examples=EXAMPLES,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        with suppress(Unsatisfiable):  # A call that takes nothing has no invalid form.
            collect()
    return cases


def fields_of(operation):
    """Yields each field's part of the request, its name, its schema and whether it is required."""
    document = operation.schema.raw_schema
    described = document["paths"][operation.path][operation.method]
    for each in described.get("parameters", ()):
        part = "path_parameters" if each["in"] == "path" else "query"
        yield part, each["name"], each["schema"], each["required"]
    for model in re.findall(r"schemas/([\w-]+)", str(described.get("requestBody"))):
        body = document["components"]["schemas"][model]
        for name, schema in body["properties"].items():
            yield "body", name, schema, name in body.get("required", ())


def plain_request(operation, values):
    """Has a suitable value for each field that is required, and for a few others."""
    request = {"path_parameters": {}, "query": {}}
    for body in operation.body:
        request["body"] = {} if body.media_type == "application/json" else values["words"].encode()
    for part, name, _, is_required in fields_of(operation):
        if is_required or name in ("messages", "bans", "ink", "date"):
            request[part][name] = values[name]
    return request


def awkward_changes(operation, values):
    """Yields a part of the request, a field, and a value that code is likely to trip over."""
    for part, name, schema, _ in fields_of(operation):
        if isinstance(lines := values.get(name), list):  # These are lines of chat.
            choices = [[lines[0] | {field: text}] for field in lines[0] for text in ODD_TEXTS]
        else:
            choices = ODD_TEXTS if "string" in str(schema) else EDGES
        # A URL cannot hold half of a surrogate pair.
        yield from ((part, name, each) for each in choices if part == "body" or each != "\ud800")


def changed_request(operation, values, changes):
    """The place stays one that exists."""
    request = plain_request(operation, values)
    for part, name, value in changes:
        if part != "path_parameters":
            request[part][name] = value
        elif name not in OWN_ID:
            request[part][name] = quote(str(value), "%", errors="replace") or "%20"
    return request


def mixed_request(operation, case, values, chance):
    """Mixes generated values with suitable ones, so that most requests get past the validation."""
    changes = [
        (part, name, generated[name])
        for part, name, _, _ in fields_of(operation)
        if isinstance(generated := getattr(case, part), dict) and name in generated
    ]
    changes += chance.sample(awkward := [*awkward_changes(operation, values)], min(1, len(awkward)))
    request = changed_request(operation, values, [c for c in changes if chance.random() < 0.5])
    return request | ({"body": case.body} if isinstance(case.body, bytes | list | str) else {})


async def fuzz(target, scenes, chance):
    """Returns the operations that never succeeded. It ends by deleting the scenes."""
    token, reached = scenes[0].player["token"], set()
    operations = operations_in(target.http.get("/api/openapi.json").text)
    daily = daily_values(target, token)

    def scenes_for(operation):
        """Each comes with its values. A call that is about no room or world needs only one."""
        path = operation.path
        own = {
            "/api/daily/search": daily | {"word": 0},
            "/api/wordle/{room}/history/": {"game": 1},
            "/api/search/{world}/erase": {"x": 500},  # This spares the word that is taken back.
        }
        extra = next((values for start, values in own.items() if path.startswith(start)), {})
        game = "wordle" if "{room}" in path else "search" if "{world}" in path else None
        chosen = [each for each in scenes if game in (None, each.game)]
        return [
            (each, each.values | extra)
            for each in chosen[: None if game or "{place}" in path else 1]
        ]

    def send(operation, scene, request, secret=None):
        for_player = {"Player token": []} in operation.definition.raw.get("security", ())
        headers = bearer(secret or (token if for_player else scene.place.key))
        response = operation.Case(**request).call_and_validate(
            target.url, session, headers, [not_a_server_error, response_schema_conformance]
        )
        if response.status_code < 300:
            reached.add(operation.label)

    calls = [(*each, *scene) for each in operations for scene in scenes_for(each[0])]
    deletions = [each for each in calls if each[0].label in DELETIONS]
    calls = [each for each in calls if each[0].label not in DELETIONS]
    with requests.Session() as session:
        session.trust_env = False
        for operation, _, scene, values in calls:
            send(operation, scene, plain_request(operation, values))
        for operation, _, scene, values in calls if SOAK else ():
            for change in awkward_changes(operation, values):
                send(operation, scene, changed_request(operation, values, [change]))
        for _ in range(ROUNDS):
            for operation, cases, scene, values in chance.sample(calls, len(calls)):
                request = mixed_request(operation, chance.choice(cases), values, chance)
                others = [token, scene.place.key, scene.chat_key, "nonsense"]
                send(operation, scene, request, chance.choice([*others, *[None] * 16]))
        await fuzz_sockets(target, scenes, chance)
        audit_server(target)
        for operation, _, scene, values in deletions:
            send(operation, scene, plain_request(operation, values))
    return {operation.label for operation, _ in operations} - reached


async def fuzz_sockets(target, scenes, chance):
    token = scenes[0].player["token"]

    def noise():
        size = chance.choice([0, 3, 4, 5, 6, 7, 8, 12, 16, 18, 24, 1020])
        filler = chance.choice(
            [chance.randbytes(size), b"\xff" * size, b"\0\0\0\x80" * (size // 4)]
        )
        return bytes([chance.randrange(10)]) + filler

    def claim(values):
        """It is well formed, and near a real word."""
        near = [0, 0, 0, 1, -1, 13, 2**31 - 1 - abs(values["x"]) - abs(values["y"])]
        x, y = (values[axis] + chance.choice(near) * chance.choice([1, -1]) for axis in "xy")
        steps = "".join(chance.choices("urdl", k=chance.randint(2, 11)))
        shape = chance.choice(
            [pack_steps(values["steps"]), pack_steps(steps), chance.getrandbits(32)]
        )
        return Claim(
            chance.getrandbits(32), x, y, shape, chance.randrange(16), chance.random() < 0.5
        )

    for scene in scenes:
        for _ in range(500 if SOAK else 20):
            secret = chance.choice([token, token, None])
            with RawSocket(target, secret, f"/ws{scene.place.path}") as client:
                frames = b"".join(client_frame(noise()) for _ in range(chance.randint(1, 4)))
                with suppress(ConnectionError):
                    client.next_frame()
                    client.link.sendall(frames + chance.choice([b"", chance.randbytes(30)]))
        if scene.game == "search":
            async with scene.place.view(token) as viewer:
                claims = [claim(scene.values) for _ in range(2000 if SOAK else 100)]
                for each in claims:
                    await viewer.send(each)
                await viewer.until(lambda: len(viewer.outcomes) == len(claims))  # noqa: B023


async def test_every_call_is_reached_and_nothing_gives_a_server_error(target, room_at):
    scenes = scenes_on(target)
    bystander = await room_at(target, words="lemon", preset="solo").join()
    with ExitStack() as stack:
        for scene in scenes:
            for token in scene.player["token"], None:
                stack.enter_context(RawSocket(target, token, f"/ws{scene.place.path}"))
        assert await fuzz(target, scenes, Random(SEED)) == set()
    assert (await bystander.play("lemon")).state is m.State.WON
