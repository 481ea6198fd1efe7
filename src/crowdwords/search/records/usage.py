"""What the operator's list says of a world."""

from sqlalchemy import func, select

from crowdwords.places.tables import places
from crowdwords.places.usage import Usage
from crowdwords.players.limits import Cost
from crowdwords.search.records.tables import claims, setups, worlds


def world_usage() -> Usage:
    own = worlds.c.world == places.c.key
    played = select(worlds.c.serial * Cost.CLAIM.value).where(own)
    listed = select(func.length(setups.c.grid) + func.length(setups.c.clues)).where(
        setups.c.world == places.c.key
    )
    finds = select(claims.c.at).where(claims.c.world == places.c.key)
    return Usage(
        played.scalar_subquery() + listed.scalar_subquery(),
        finds.order_by(claims.c.serial.desc()).limit(1).scalar_subquery(),
        select(worlds.c.reports).where(own).scalar_subquery(),
    )
