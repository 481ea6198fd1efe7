"""Days in the server's time zone, which the daily games and the standings both follow.

A day is known by its ordinal, as in `date.toordinal`. Like the system's zone, which is the default,
the zone is set once for the whole process.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

_zone: ZoneInfo | None = None


def use_time_zone(name: str | None) -> None:
    global _zone
    _zone = ZoneInfo(name) if name else None


def day_at(unix_time: float) -> int:
    return datetime.fromtimestamp(unix_time, _zone).toordinal()


def start_of(day: int) -> float:
    """The Unix time of its first moment, which is 01:00 where the clocks skip that midnight."""
    return datetime.fromordinal(day).replace(tzinfo=_zone).timestamp()
