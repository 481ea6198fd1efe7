"""What rooms and worlds have in common: a code, a host, access control, and loading on demand."""

from crowdwords.places.access import Access
from crowdwords.places.participants import Participant
from crowdwords.places.places import Places
from crowdwords.places.registry import Registry
from crowdwords.places.store import MAIN, Game, Place

__all__ = ["MAIN", "Access", "Game", "Participant", "Place", "Places", "Registry"]
