"""Worlds to measure, and true words to claim in them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random

import numpy as np

from bench.packing import pack
from bench.servers import SCRATCH, Running, scratch_folder
from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.paths import Box

MAIN = "/api/search/main"
SOCKET = "/ws/search/main"
EMPTY_CHUNK = 1000
"""No built world has a claim in this chunk's column or beyond."""

Claims = list[list[int]]
"""Each one's x, y and shape."""


@contextmanager
def copy_of_world(claims: int) -> Iterator[Path]:
    """A data folder. The first call for each size builds it, and keeps it for later runs."""
    kept = SCRATCH / f"inked-world-{claims}"
    with scratch_folder() as folder:
        if not kept.exists():
            build = [sys.executable, "-m", "bench.world", folder / "new", "--claims", claims]
            subprocess.run([*map(str, build)], check=True)
            (folder / "new").rename(kept)
        shutil.copytree(kept, folder / "data")
        os.sync()  # Or the first commit would wait for the whole copy to reach the disk.
        yield folder / "data"


def free_claims(server: Running, how_many: int, side: int, apart: int = 0) -> Claims:
    """Fills squares of that side, which start that far apart, or else touch. In random order."""
    grid, random = Grid(GridSpec(**server.http.get(MAIN).json()["grid"])), np.random.default_rng(1)
    found: Claims = []
    for number in count():
        if len(found) >= how_many:
            break
        x, y = (EMPTY_CHUNK * 128 + n * (apart or side) for n in divmod(number, 32))
        found += pack(grid, Box(x, y, side, side), random).tolist()
    return Random(1).sample(found[:how_many], how_many)
