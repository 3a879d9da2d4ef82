"""Grants: items that a player is owed, stored until a server has handed them over."""

import attrs
from sqlalchemy import Connection, delete, func, insert, select

from mobwright.model.items.items import Item
from mobwright.model.persistence.records import converter
from mobwright.model.protocol.effects import ItemGranted
from mobwright.model.protocol.inputs import Input
from mobwright.storage.tables import deliveries, grants


@attrs.frozen
class Grant:
    number: int
    item: Item


@attrs.frozen
class GrantsWanted:
    """The server has handed over all of this player's grants up to the number `delivered`."""

    player: str
    delivered: int = 0
    after: int = 0
    """Those up to this number are known, and need not be read again."""


@attrs.frozen
class GrantsFound(Input):
    """Those that are still owed, in order. This is for the driver, and not for the host."""

    player: str
    grants: tuple[Grant, ...]
    after: int = 0
    """As it was asked."""
    unreadable: tuple[str, ...] = ()
    """As they are stored. They are passed over, so that the rest can be handed out."""


def add(db: Connection, server: str, granted: ItemGranted) -> None:
    key = {"server": server, "player": granted.player}
    last = db.scalar(select(func.max(grants.c.number)).filter_by(**key)) or _delivered(db, key)
    db.execute(insert(grants), {**key, "number": last + 1, "item": converter.dumps(granted.item)})


def owed(db: Connection, server: str, wanted: GrantsWanted) -> GrantsFound:
    key = {"server": server, "player": wanted.player}
    # After an old backup is restored the server is ahead, and the numbering must go on from there.
    if wanted.delivered > _delivered(db, key):
        db.execute(delete(deliveries).filter_by(**key))
        db.execute(insert(deliveries), {**key, "number": wanted.delivered})
        db.execute(delete(grants).filter_by(**key).where(grants.c.number <= wanted.delivered))
    unknown = select(grants).filter_by(**key).where(grants.c.number > wanted.after)
    found, unreadable = [], []
    for row in db.execute(unknown.order_by(grants.c.number)):
        try:
            found.append(Grant(row.number, converter.loads(row.item, Item)))
        except (ValueError, TypeError, ExceptionGroup):
            unreadable.append(str(row.item))
    return GrantsFound(wanted.player, tuple(found), wanted.after, tuple(unreadable))


def _delivered(db: Connection, key: dict[str, str]) -> int:
    return db.scalar(select(deliveries.c.number).filter_by(**key)) or 0
