"""Runs transactions on SQLite or PostgreSQL. It knows nothing of either game."""

from crowdwords.storage.batcher import Batcher
from crowdwords.storage.database import Database
from crowdwords.storage.lease import Lease
from crowdwords.storage.tables import metadata, put, upsert

__all__ = ["Batcher", "Database", "Lease", "metadata", "put", "upsert"]
