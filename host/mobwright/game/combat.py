from typing import Protocol

from mobwright.model.rules.events import AttackKind
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Status


class Combat(Protocol):
    """Damage and healing. Each method that damages one victim returns what landed."""

    def hit(
        self,
        attacker: Player,
        victim: Elite,
        amount: float,
        *,
        by_weapon: bool = True,
        rounded: bool = True,
        attack: AttackKind = AttackKind.DIRECT,
        name: str = "base",
        critical: bool = False,
        tags: frozenset[str] = frozenset(),
    ) -> float:
        """Direct damage that is credited to a player: no formula and no hit immunity.

        The amount is rounded to two decimals unless `rounded` is off. `name` heads its working;
        `critical` and `tags` only describe it.
        """

    def basic_hit(self, victim: Elite, level: int) -> float:
        """What one plain hit is worth against this elite, at this skill level in matched gear."""

    def strike(
        self,
        attacker: Elite,
        victim: Living,
        amount: float = 1.0,
        *,
        multiplier: float = 1.0,
        cause: Cause = Cause.ENTITY_ATTACK,
        pushes: bool = False,
    ) -> float:
        """An elite's attack. A player takes the formula's damage times `multiplier`.

        Only a plain mob takes `amount`. If it `pushes`, it knocks back as a mob's blow does.
        """

    def strike_exactly(
        self, attacker: Elite, victim: Living, amount: float, *, pushes: bool = False
    ) -> float:
        """An elite's attack of just this amount, which leaves the victim no hit immunity."""

    def wound(self, attacker: Player, victim: Living, amount: float, cause: Cause) -> float:
        """A player's direct damage to anything alive: no armour, hit immunity or weapon XP."""

    def hurt(self, victim: Living, amount: float, cause: Cause = Cause.CUSTOM) -> float:
        """Damage from nobody, by Minecraft's own rules."""

    def heal(self, entity: Living, amount: float, *, natural: bool = False) -> float:
        """Returns the health that was gained."""

    def set_health(self, entity: Living, health: float) -> None:
        """Neither damage nor healing: nothing hears of it, and it cannot kill."""

    def explode(self, centre: Location, power: float, by: Living | None = None) -> None:
        """Hurts and throws those within twice `power`. It breaks no blocks."""

    def lightning(self, at: Location) -> None: ...

    def taunt(self, elite: Elite, player: Player, ticks: int, threat: float = 0.0) -> None:
        """The elite attacks this player, whoever has the most threat. `threat` outlasts that."""

    def scare(self, mob: Mob, player: Player, ticks: int) -> None:
        """The mob runs from this player, and attacks nobody."""

    def hold_in_combat(self, elite: Elite, ticks: int) -> None:
        """The elite does not leave combat for so long, even with nobody near."""


class Statuses(Protocol):
    """What lasts on a living entity."""

    def apply(self, entity: Living, status: Status, *, replace: bool = False) -> None:
        """A higher level goes over a lower one, and an equal one keeps the longer time.

        With `replace` it ends any other of its name instead.
        """

    def apply_potion(
        self,
        entity: Living,
        effect: str,
        ticks: int | None,
        amplifier: int = 0,
        *,
        source: str | None = None,
    ) -> None:
        """One of Minecraft's effects, such as `SLOWNESS`. Amplifier 0 is level I."""

    def clear(self, entity: Living, name: str, *, source: str | None = None) -> None:
        """With a `source`, only what that player gave; a weaker one of another's may remain."""

    def ignite(self, entity: Living, ticks: int, *, replace: bool = False) -> None:
        """Sets it burning. Only `replace` can shorten a burn."""

    def chill(self, entity: Living, ticks: int) -> None:
        """Adds to its freeze counter, which slows it, and hurts it from 140 up."""

    def set_tag(self, entity: Living, tag: str, present: bool = True) -> None:
        """Tags mean nothing to the engine; a boss's powers share them."""
