"""What an elite's death pays: exclusions, shares, XP, drops, routing, and one save."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mobwright.engine import announcements, drops
from mobwright.engine.exploits import Exploits
from mobwright.hookspecs import rewards as hooks
from mobwright.model.rules.events import Kill, KillClaims, KillShare
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.entities import Elite, Living, Mob, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


class Kills:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self.exploits = Exploits(engine)
        self._extras: dict[Elite, list[Callable[[Kill], None]]] = {}

    def settle(self, elite: Elite, killer: Living | None) -> None:
        engine = self._engine
        with engine.saves.together():
            self._extras[elite] = []
            engine.bosses.fire(elite, Trigger.DEATH)
            engine.powers.detach(elite)
            damagers = self._damagers(elite)
            announcements.died(engine, elite, damagers)
            claims = KillClaims(elite, damagers)
            engine.hooks.tell(hooks.before_kill, claims)
            elite.excluded = frozenset(claims.excluded)
            kill = self._kill(elite, killer)
            engine.hooks.tell(hooks.after_kill, kill)
            drops.pay(engine, kill, damagers)
            for extra in self._extras.pop(elite):
                extra(kill)
        engine.matches.killed(elite)

    def pay_extra(self, elite: Elite, pay: Callable[[Kill], None]) -> None:
        """Pays now; or, from a power's `on_death`, once it is known who is excluded."""
        if elite in self._extras:
            self._extras[elite].append(pay)
        else:
            pay(self._kill(elite, None))

    def earns(self, elite: Elite, player: Player) -> bool:
        """Whether the elite may pay them anything."""
        barred = player.npc or player.id in elite.excluded or self.exploits.is_flagged(elite)
        return not barred and self._engine.profiles.is_loaded(player)

    def leaves_vanilla_loot(self, victim: Living) -> bool:
        """A summon leaves none, since there is no end to those."""
        if isinstance(victim.owner, Mob):
            return False
        if not isinstance(victim, Elite):
            return True
        regionals_drop = self._engine.item_settings.regional_bosses_drop_vanilla_loot
        return (
            victim.boss.drops_vanilla_loot
            and (regionals_drop or not victim.is_regional)
            and not self.exploits.is_flagged(victim)
        )

    def _damagers(self, elite: Elite) -> tuple[Player, ...]:
        present = map(self._engine.world.entity, elite.tallies)
        return tuple(player for player in present if isinstance(player, Player))

    def _kill(self, elite: Elite, killer: Living | None) -> Kill:
        total = sum(tally.damage for tally in elite.tallies.values())
        shares = []
        for player in self._damagers(elite):
            tally = elite.tallies[player.id]
            if tally.damage > 0 and self.earns(elite, player):
                fractions = (
                    _fraction(tally.damage, total),
                    _fraction(tally.damage, elite.max_health),
                )
                shares.append(KillShare(player, tally.damage, tally.weapon_damage, *fractions))
        return Kill(elite, elite.location, killer, tuple(shares))


def _fraction(part: float, whole: float) -> float:
    """Without the dust of summed floats, which would round 31% of 100 XP down to 30."""
    fraction = part / whole
    return tidy if abs((tidy := round(fraction, 6)) - fraction) < 1e-14 else fraction
