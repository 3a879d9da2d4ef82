"""A bonus at one level of its skill, and the moment at which one of its rules is tried."""

import enum
from collections.abc import Callable, Iterator
from weakref import WeakKeyDictionary

import attrs

from mobwright import (
    Box,
    Cause,
    Damage,
    Elite,
    Entity,
    Game,
    Hit,
    Living,
    Location,
    Mob,
    Player,
    Skill,
)

MAGIC = (Skill.STAVES, Skill.WANDS)
ROLLS = "skill bonuses"
"""The purpose of their random stream."""


class BonusType(enum.StrEnum):
    PASSIVE = "PASSIVE"
    CONDITIONAL = "CONDITIONAL"
    PROC = "PROC"
    STACKING = "STACKING"
    COOLDOWN = "COOLDOWN"


class Trigger(enum.StrEnum):
    HIT = "hit"
    CRIT = "crit"
    THROWN_HIT = "thrown_hit"
    FIREBALL_HIT = "fireball_hit"
    STAFF_STRIKE = "staff_strike"
    MISSILE_HIT = "missile_hit"
    HIT_TAKEN = "hit_taken"
    FATAL_HIT_TAKEN = "fatal_hit_taken"
    """As a hit taken, but after every other defence."""
    HELD = "held"
    KILL = "kill"
    COINS = "coins"


@attrs.frozen(kw_only=True)
class Rule:
    trigger: Trigger
    when: "tuple[Callable[[Moment], bool], ...]" = ()
    chance: float | None = None
    boost: float = 0.0
    """Added to the sum of the hit's bonuses."""
    factor: float = 1.0
    """Multiplies the hit, outside that sum."""
    reduction: float = 0.0
    per: "Callable[[Moment], float] | None" = None
    """How many times `boost` or `reduction` counts."""
    cancels: bool = False
    once_a_cast: bool = False
    """The cast's other targets get the same boost, and nothing else."""
    then: "tuple[Callable[[Moment], None], ...]" = ()
    """What follows once the hit has landed, or once this rule has cancelled it."""


@attrs.frozen(kw_only=True)
class Bonus:
    id: str
    """Also the name of its cooldown and its statuses."""
    name: str
    label: str
    """The name with any colours."""
    skill: Skill
    type: BonusType
    enabled: bool
    unlock_level: int
    icon: str
    description: tuple[str, ...]
    cooldown_ticks: int
    max_stacks: int
    rules: tuple[Rule, ...]
    """Of those with one trigger, the first that holds acts. The cooldown is the first's alone."""
    needs_stillness: bool


@attrs.frozen
class Mark:
    """The detail of a status on an elite. It adds to one player's hits, or with None to all."""

    bonus: Bonus
    boost: float
    player: str | None


@attrs.define
class Focus:
    """Whom a wand follows, and whom its latest cast has hit."""

    target: str | None = None
    cast: object = None
    was_hit: bool = False
    stray: str | None = None

    def followed_in(self, cast: object) -> str | None:
        moves_on = self.stray and not self.was_hit and cast != self.cast
        return self.stray if moves_on else self.target


@attrs.define
class Loadout:
    """The bonuses that work for a player now, in the order chosen, and what they remember."""

    player: Player
    by_skill: dict[Skill, list[Bonus]] = attrs.Factory(dict)
    still_since_tick: int = 0
    focus: Focus = attrs.Factory(Focus)
    casts: dict[str, tuple[object, float]] = attrs.Factory(dict)
    """By a bonus's id, the last cast in which it fired and the boost that it gave."""
    arrows: WeakKeyDictionary[Entity, tuple[str, float]] = attrs.Factory(WeakKeyDictionary)
    """The bonus's name and the damage factor of each extra arrow in the air."""

    def __iter__(self) -> Iterator[Bonus]:
        return (bonus for bonuses in self.by_skill.values() for bonus in bonuses)


@attrs.define
class Moment:
    game: Game
    loadout: Loadout
    bonus: Bonus
    other: Living
    """The target of a hit, or the attacker in a hit taken; otherwise the player."""
    damage: Damage | None = None
    amount: float = 0.0
    """The hit as this bonus sees it."""

    @property
    def player(self) -> Player:
        return self.loadout.player

    @property
    def cast(self) -> object:
        """Equal for all the hits of one spell."""
        return self.damage.cast if isinstance(self.damage, Hit) else None

    @property
    def stacks(self) -> int:
        """Those that were built up on another target do not count."""
        active = self.player.statuses.get(self.bonus.id)
        return (
            active.status.level if active and active.status.source in (None, self.other.id) else 0
        )

    def near(self, centre: Location, radius: float, height: float | None = None) -> list[Living]:
        """A spell reaches through a sphere, and any other bonus through a box."""
        world = self.game.world
        if self.bonus.skill in MAGIC:
            return list(world.living_near(centre, radius))
        box = Box.around(centre, radius, height or radius, radius)
        return list(world.living_in(centre.world, box))

    def enemies(self, centre: Location, radius: float, height: float | None = None) -> list[Mob]:
        """The mobs near a place, nearest first, but for players' own."""
        mobs = (it for it in self.near(centre, radius, height) if isinstance(it, Mob))
        wild = (mob for mob in mobs if mob.master is None)
        return sorted(wild, key=lambda mob: mob.location.distance_to(centre))

    def elites(self, centre: Location, radius: float, height: float | None = None) -> list[Elite]:
        return [it for it in self.enemies(centre, radius, height) if isinstance(it, Elite)]

    def bystanders(self, radius: float, *, elites_only: bool = False) -> list[Mob]:
        """The enemies around the target."""
        around = self.enemies(self.other.location, radius)
        return [
            it
            for it in around
            if it is not self.other and (isinstance(it, Elite) or not elites_only)
        ]

    def is_in_water(self, living: Living) -> bool:
        return self.game.blocks.material(living.location) == "WATER"

    def hurt(self, victim: Living, amount: float) -> None:
        if isinstance(victim, Elite):
            self.game.combat.hit(self.player, victim, amount, name=self.bonus.name)
        else:
            self.game.combat.wound(self.player, victim, amount, Cause.ENTITY_ATTACK)

    def repeat(
        self, action: Callable[[int], object], times: int, every_ticks: int, first_ticks: int = 0
    ) -> None:
        """Counts from 0. It ends early if the action returns False, or the player is gone."""
        world = self.player.world

        def act(turn: int) -> None:
            here = self.player.present and self.player.world == world
            if here and action(turn) is not False and turn + 1 < times:
                self.game.clock.after(every_ticks, lambda: act(turn + 1))

        if first_ticks:
            self.game.clock.after(first_ticks, lambda: act(0))
        else:
            act(0)
