"""The `crowdwords` command, but every world has the same seed, so no test depends on luck."""

import os

from crowdwords.cli import main
from crowdwords.search import seeds

seeds.random_seeds = lambda: iter([2027])

if seconds := os.environ.get("TEST_LEASE_SECONDS"):  # Benchmarks keep the real one.
    from crowdwords.storage import lease

    lease.LEASE_SECONDS = float(seconds)

if __name__ == "__main__":
    main()
