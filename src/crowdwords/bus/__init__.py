"""Messages between the parts of a game, whether they run in one process or in many."""

from crowdwords.bus.base import Bus, LocalBus, Subject, Unsubscribe

__all__ = ["Bus", "LocalBus", "Subject", "Unsubscribe"]
