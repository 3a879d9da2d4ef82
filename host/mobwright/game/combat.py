from typing import Protocol

from mobwright.model.rules.events import AttackKind
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Status


class Combat(Protocol):
    """Damage and healing. A method that damages one victim returns the damage dealt."""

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
        """Deals direct damage that is credited to a player, with no formula or hit immunity.

        The amount is rounded to two decimals if `rounded`. `name` labels the first line of its
        breakdown. `critical` and `tags` only describe the hit, and do not change the amount.
        """

    def basic_hit(self, victim: Elite, level: int) -> float:
        """The damage of one ordinary hit on this elite, with skill and gear of this level."""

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
        """An elite's attack for exactly this amount. It gives the victim no hit immunity."""

    def wound(self, attacker: Player, victim: Living, amount: float, cause: Cause) -> float:
        """A player's direct damage to anything alive: no armour, hit immunity or weapon XP."""

    def hurt(self, victim: Living, amount: float, cause: Cause = Cause.CUSTOM) -> float:
        """Deals damage that has no attacker, by Minecraft's own rules."""

    def heal(self, entity: Living, amount: float, *, natural: bool = False) -> float:
        """Heals the entity, and returns the health that it gained."""

    def set_health(self, entity: Living, health: float) -> None:
        """Sets health directly. No hook or power is told, and it cannot kill."""

    def explode(self, centre: Location, power: float, by: Living | None = None) -> None:
        """Hurts and throws entities within twice `power` blocks. It breaks no blocks."""

    def lightning(self, at: Location) -> None: ...

    def taunt(self, elite: Elite, player: Player, ticks: int, threat: float = 0.0) -> None:
        """Forces the elite to attack this player for a time. `threat` is added and stays."""

    def scare(self, mob: Mob, player: Player, ticks: int) -> None:
        """The mob runs from this player, and attacks nobody."""

    def hold_in_combat(self, elite: Elite, ticks: int) -> None:
        """Keeps the elite in combat for this many ticks, even with nobody near."""


class Statuses(Protocol):
    """Lasting effects on living entities, such as potion effects, buffs and burning."""

    def apply(self, entity: Living, status: Status, *, replace: bool = False) -> None:
        """Gives a status. A higher level overrides a lower, and equal ones keep the longer time.

        With `replace`, it ends any other status of the same name instead.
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
        """Gives one of Minecraft's effects, such as `SLOWNESS`. Amplifier 0 is level I."""

    def clear(self, entity: Living, name: str, *, source: str | None = None) -> None:
        """Ends a status. With a player's id as `source`, it ends only what that player gave."""

    def ignite(self, entity: Living, ticks: int, *, replace: bool = False) -> None:
        """Sets it burning. Only `replace` can shorten a burn."""

    def chill(self, entity: Living, ticks: int) -> None:
        """Adds to its freeze counter, which slows it, and hurts it from 140 up."""

    def set_tag(self, entity: Living, tag: str, present: bool = True) -> None:
        """Adds or removes a tag. The engine ignores tags; powers use them to share state."""
