"""The shared parts that both games are built from."""

from dataclasses import dataclass

from crowdwords.bus import Bus
from crowdwords.places import Places
from crowdwords.players.addresses import Addresses
from crowdwords.players.limits import Budget, Limits
from crowdwords.players.tokens import Tokens
from crowdwords.settings import Settings
from crowdwords.storage import Database, Lease


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    bus: Bus
    lease: Lease
    places: Places
    tokens: Tokens
    addresses: Addresses
    limits: Limits
    budget: Budget
