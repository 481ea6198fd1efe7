import gzip
import json
from pathlib import Path

import pytest

from tests.search.audit import audit_server
from tests.servers import bearer, crowdwords
from tests.survival.load import MISSES

HERE = Path(__file__).parent
RELEASES = sorted(path.stem for path in HERE.glob("*.json"))


def only_fields_of(then, now):
    """Replies may gain fields."""
    if isinstance(then, dict):
        return {name: only_fields_of(value, now[name]) for name, value in then.items()}
    if isinstance(then, list):
        return [only_fields_of(*pair) for pair in zip(then, now, strict=True)]
    return now


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
async def test_what_a_release_stored_opens_whole(serve, room_at, postgres, tmp_path, release, kind):
    data, options = tmp_path / "stored", {"vote_seconds": 0.1}
    data.mkdir()
    stored = gzip.decompress((HERE / f"{release}.sqlite3.gz").read_bytes())
    (data / "crowdwords.sqlite3").write_bytes(stored)
    if kind == "postgresql":
        options["database"] = postgres.new_database()
        crowdwords("copy", "--data", data, "--database", options["database"]).check_returncode()
    server = serve(data, **options)

    for path, secret, then in json.loads((HERE / f"{release}.json").read_text()):
        now = server.http.get(path, headers=bearer(secret)).raise_for_status().json()
        assert only_fields_of(then, now) == then, path
    assert audit_server(server) > 0
    tab = await room_at(server).join()
    await tab.play(MISSES[2])
    assert len(tab.board.rows) == 3
