"""Prints the part of the server's OpenAPI document from which `make api-types` writes types.

It keeps each call's successful replies, with their schemas written in place and without prose.
The types therefore change only when a reply's shape does, and not when a class is renamed.
"""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from crowdwords.app import open_app
from crowdwords.settings import Settings


async def fetch_document() -> Any:
    with TemporaryDirectory() as folder:
        settings = Settings(data=Path(folder), database=None, nats=None)
        async with (
            open_app(settings, most_connections=100) as app,
            httpx.AsyncClient(transport=httpx.ASGITransport(app.http)) as client,
        ):
            reply = await client.get("http://localhost/api/openapi.json")
            return reply.raise_for_status().json()


def inlined(node: Any, schemas: dict[str, Any]) -> Any:
    if isinstance(node, list):
        return [inlined(each, schemas) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return inlined(schemas[node["$ref"].rpartition("/")[2]], schemas)
    # A reply may have a field called "title", whose value here is a schema and not a string.
    return {
        key: inlined(value, schemas)
        for key, value in node.items()
        if not (key in ("title", "description") and isinstance(value, str))
    }


def successes(operation: dict[str, Any]) -> dict[str, Any]:
    replies = operation["responses"].items()
    return {"responses": {status: reply for status, reply in replies if status.startswith("2")}}


def main() -> None:
    document = asyncio.run(fetch_document())
    paths = {
        path: {method: successes(operation) for method, operation in operations.items()}
        for path, operations in document["paths"].items()
    }
    kept = {"openapi": document["openapi"], "paths": paths}
    print(json.dumps(inlined(kept, document["components"]["schemas"]), sort_keys=True))


if __name__ == "__main__":
    main()
