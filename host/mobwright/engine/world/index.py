"""Every entity, by id and by place."""

import math
import operator
from collections.abc import Collection, Sequence
from typing import TypeVar

from mobwright.engine.world.terrain import Terrain
from mobwright.model.limits import RefusedError
from mobwright.model.rules.work import ENTITY_NEAR_SHOT, ENTITY_PASSED, ENTITY_SEARCHED, Ledger
from mobwright.model.world.entities import Elite, Entity, Living, Player
from mobwright.model.world.geometry import Box, Location

_COLUMN_BLOCKS = 16
_PLAYER_COLUMN_BLOCKS = 2 * _COLUMN_BLOCKS
_SCAN_UP_TO = 24
"""With so few in a world, looking at each is cheaper than asking the index."""

_by_serial = operator.attrgetter("serial")

E = TypeVar("E", bound=Entity)
Column = tuple[float, float]


class Space:
    """One world. Dicts serve as ordered sets, so that nothing depends on addresses."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.terrain = Terrain()
        self.time_offset = 0
        self.entities: dict[Entity, None] = {}
        self.players: list[Player] = []
        self._column_of: dict[Living, Column] = {}
        self._columns: dict[Column, dict[Living, None]] = {}
        self._widest = 0.0
        self._players_by_column: dict[Column, list[Player]] | None = None
        """Made when it is needed, and dropped when a player comes, goes or changes column."""

    def add(self, entity: Entity) -> None:
        self.entities[entity] = None
        if isinstance(entity, Player):
            self.players = sorted([*self.players, entity], key=_by_serial)
        if isinstance(entity, Living):
            self.place(entity)

    def discard(self, entity: Entity) -> None:
        del self.entities[entity]
        if isinstance(entity, Player):
            self.players = [player for player in self.players if player is not entity]
        if isinstance(entity, Living):
            self._unindex(entity)

    def place(self, living: Living) -> None:
        """Brings the index up to date after a move or a change of size."""
        if living.width > self._widest:
            self._widest = living.width
        column = living.x // _COLUMN_BLOCKS, living.z // _COLUMN_BLOCKS
        if self._column_of.get(living) != column:
            self._unindex(living)
            self._column_of[living] = column
            self._columns.setdefault(column, {})[living] = None

    def _unindex(self, living: Living) -> None:
        if isinstance(living, Player):
            self._players_by_column = None
        column = self._column_of.pop(living, None)
        if column is not None:
            del self._columns[column][living]
            if not self._columns[column]:
                del self._columns[column]

    def within_reach(self, x: float, y: float, z: float, reach: float) -> list[Living]:
        """Those alive whose box is no further than `reach` from this point along any axis."""
        crowded = len(self._column_of) > _SCAN_UP_TO
        near = (
            self._in_columns_of(Box(x, y, z, x, y, z).grown(reach, 0, reach))
            if crowded
            else self._column_of
        )
        found = [
            living
            for living in near
            if abs(living.x - x) <= reach + living.width / 2
            and abs(living.z - z) <= reach + living.width / 2
            and -reach <= y - living.y <= living.height + reach
            and not living.dead
        ]
        if crowded:
            self._ledger.charge(ENTITY_PASSED, len(near))
        if found:
            self._ledger.charge(ENTITY_NEAR_SHOT, len(found))
            found.sort(key=_by_serial)
        return found

    def players_around(self, x: float, z: float, reach: float) -> Sequence[Player]:
        """At least the players who are within `reach` of this column, in the order of joining."""
        size = _PLAYER_COLUMN_BLOCKS
        if len(self.players) <= _SCAN_UP_TO or not 0 <= reach <= 4 * size:
            return self.players
        if self._players_by_column is None:
            self._players_by_column = {}
            for player in self.players:
                column = player.x // size, player.z // size
                self._players_by_column.setdefault(column, []).append(player)
        columns, found = self._players_by_column, list[Player]()
        for east in range(int((x - reach) // size), int((x + reach) // size) + 1):
            for south in range(int((z - reach) // size), int((z + reach) // size) + 1):
                found += columns.get((east, south), ())
        found.sort(key=_by_serial)
        return found

    def candidates(self, box: Box) -> Collection[Living]:
        """At least those of the living who reach into the box."""
        found = self._in_columns_of(box)
        self._ledger.charge(ENTITY_SEARCHED, len(found))
        return found

    def _in_columns_of(self, box: Box) -> Collection[Living]:
        if len(self._column_of) <= _SCAN_UP_TO:
            return self._column_of
        reach = box.grown(self._widest / 2, 0, self._widest / 2)
        west, east = reach.min_x // _COLUMN_BLOCKS, reach.max_x // _COLUMN_BLOCKS
        north, south = reach.min_z // _COLUMN_BLOCKS, reach.max_z // _COLUMN_BLOCKS
        if not 0 < (east - west + 1) * (south - north + 1) < len(self._columns):
            return self._column_of
        return [
            living
            for x in range(int(west), int(east) + 1)
            for z in range(int(north), int(south) + 1)
            for living in self._columns.get((x, z), ())
        ]


class World:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.followers: dict[Elite, dict[Entity, None]] = {}
        self._entities: dict[str, Entity] = {}
        self._spaces: dict[str, Space] = {}
        self._nowhere = Space(ledger)
        self._serial = 0

    def next_serial(self) -> int:
        self._serial += 1
        while f"e{self._serial}" in self._entities:
            self._serial += 1
        return self._serial

    def space(self, world: str) -> Space:
        """The world of this name, which from now on exists."""
        if world not in self._spaces:
            self._spaces[world] = Space(self._ledger)
        return self._spaces[world]

    def peek(self, world: str) -> Space:
        """As `space`, but only to read: an unknown world looks empty and stays unknown."""
        return self._spaces.get(world, self._nowhere)

    def forget(self, world: str) -> None:
        if not self.peek(world).entities:
            self._spaces.pop(world, None)

    def add(self, entity: Entity) -> None:
        self._entities[entity.id] = entity
        self.space(entity.world).add(entity)

    def discard(self, entity: Entity) -> None:
        entity.present = False
        del self._entities[entity.id]
        self._spaces[entity.world].discard(entity)

    def relocate(self, entity: Entity, to: Location) -> None:
        if to.world != entity.world:
            self._spaces[entity.world].discard(entity)
            entity.world = to.world
            self.space(to.world).add(entity)
        entity.x, entity.y, entity.z = to.x, to.y, to.z
        entity.yaw, entity.pitch = to.yaw, to.pitch
        if isinstance(entity, Living):
            self._spaces[entity.world].place(entity)

    def everything(self) -> list[Entity]:
        return list(self._entities.values())

    def entity(self, entity_id: str) -> Entity | None:
        return self._entities.get(entity_id)

    def find(self, entity_id: str, kind: type[E]) -> E:
        """The entity that an input names; if there is none, the input is refused."""
        entity = self._entities.get(entity_id)
        if not isinstance(entity, kind):
            raise RefusedError(f"there is no {kind.__name__.lower()} with the id {entity_id!r}")
        return entity

    def require_free(self, entity_id: str) -> None:
        """Refuses an input that would give a new entity the id of another."""
        if entity_id in self._entities:
            raise RefusedError(f"the id {entity_id!r} is in use")

    def fighter(self, player_id: str) -> Player:
        """As `find`, for a player who must be able to act."""
        player = self.find(player_id, Player)
        if player.dead or player.game_mode == "SPECTATOR":
            raise RefusedError(f"{player.name} is dead or a spectator")
        return player

    def exists(self, world: str) -> bool:
        return world in self._spaces

    def players(self, world: str | None = None) -> Sequence[Player]:
        if world is not None:
            return self.peek(world).players
        everyone = [player for space in self._spaces.values() for player in space.players]
        everyone.sort(key=_by_serial)
        return everyone

    def players_near(self, centre: Location | Entity, radius: float) -> Sequence[Player]:
        x, y, z = centre.x, centre.y, centre.z
        around = self.peek(centre.world).players_around(x, z, radius)
        return [it for it in around if math.hypot(it.x - x, it.y - y, it.z - z) <= radius]

    def entities(self, world: str) -> Sequence[Entity]:
        self._ledger.charge(ENTITY_SEARCHED, len(self.peek(world).entities))
        return sorted(self.peek(world).entities, key=_by_serial)

    def living_near(self, centre: Location, radius: float) -> Sequence[Living]:
        x, y, z = centre.x, centre.y, centre.z
        found = [
            living
            for living in self.peek(centre.world).candidates(Box.around(centre, radius, 0, radius))
            if not living.dead
            and ((living.x - x) ** 2 + (living.y - y) ** 2 + (living.z - z) ** 2) ** 0.5 <= radius
        ]
        return sorted(found, key=_by_serial)

    def living_in(self, world: str, box: Box) -> Sequence[Living]:
        near = self.peek(world).candidates(box)
        return sorted((e for e in near if not e.dead and e.box.overlaps(box)), key=_by_serial)

    def entities_in(self, world: str, box: Box) -> Sequence[Entity]:
        self._ledger.charge(ENTITY_SEARCHED, len(self.peek(world).entities))
        things = (e for e in self.peek(world).entities if not isinstance(e, Living))
        lifeless = (thing for thing in things if thing.box.overlaps(box))
        return sorted([*self.living_in(world, box), *lifeless], key=_by_serial)

    def summons_of(self, elite: Elite) -> Sequence[Entity]:
        return list(self.followers.get(elite, ()))
