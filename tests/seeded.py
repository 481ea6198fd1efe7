"""The `crowdwords` command, but every world has the same seed, so no test depends on luck."""

import os
from functools import partial
from pathlib import Path

from crowdwords.cli import main
from crowdwords.search import seeds

seeds.random_seeds = lambda: iter([2027])

if seconds := os.environ.get("TEST_LEASE_SECONDS"):  # Benchmarks keep the real one.
    from crowdwords.storage import lease

    lease.LEASE_SECONDS = float(seconds)

if clock := os.environ.get("TEST_CLOCK_FILE"):  # The daily games read the time from it.
    from crowdwords import app

    app.Dailies = partial(app.Dailies, clock=lambda: float(Path(clock).read_text()))

if __name__ == "__main__":
    main()
