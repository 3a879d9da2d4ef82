"""What an elite's death pays: exclusions, shares, XP, drops, routing, and one save."""

from collections.abc import Callable

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.combat.triggers import Triggers
from mobwright.engine.loot.anti_exploit import AntiExploit
from mobwright.engine.loot.drops import Loot
from mobwright.engine.mobs.announcements import Announcements
from mobwright.engine.persistence.saves import Saves
from mobwright.engine.world.index import World
from mobwright.hookspecs import rewards as hooks
from mobwright.model.protocol.effects import Died
from mobwright.model.rules.events import Damage, Kill, KillClaims, KillShare
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.entities import Elite, Living, Mob, Player


class Kills(Part):
    _saves: Saves
    _world: World
    _triggers: Triggers
    _announcements: Announcements
    _anti_exploit: AntiExploit
    _loot: Loot
    _extras: dict[Elite, list[Callable[[Kill], None]]] = attrs.Factory(dict)

    def died(self, victim: Living, damage: Damage) -> None:
        killer, vanilla_loot = damage.attacker, self._leaves_vanilla_loot(victim)
        self._emit(Died(victim.id, damage.cause, killer.id if killer else None, vanilla_loot))
        if isinstance(victim, Elite):
            self._settle(victim, killer)

    def _settle(self, elite: Elite, killer: Living | None) -> None:
        with self._saves.together():
            self._extras[elite] = []
            self._triggers.fire(elite, Trigger.DEATH)
            self._context.powers.detach(elite)
            damagers = self._damagers(elite)
            self._announcements.died(elite, damagers)
            claims = KillClaims(elite, damagers)
            self._hooks.tell(hooks.before_kill, claims)
            elite.excluded = frozenset(claims.excluded)
            kill = self._kill(elite, killer)
            self._hooks.tell(hooks.after_kill, kill)
            self._loot.pay(kill, damagers)
            for extra in self._extras.pop(elite):
                extra(kill)

    def pay_extra(self, elite: Elite, pay: Callable[[Kill], None]) -> None:
        """Pays now; or, from a power's `on_death`, once it is known who is excluded."""
        if elite in self._extras:
            self._extras[elite].append(pay)
        else:
            pay(self._kill(elite, None))

    def _leaves_vanilla_loot(self, victim: Living) -> bool:
        """A summon leaves none, since there is no end to those."""
        if isinstance(victim.owner, Mob):
            return False
        if not isinstance(victim, Elite):
            return True
        regionals_drop = self._context.item_settings.regional_bosses_drop_vanilla_loot
        return (
            victim.boss.drops_vanilla_loot
            and (regionals_drop or not victim.is_regional)
            and not self._anti_exploit.is_flagged(victim)
        )

    def _damagers(self, elite: Elite) -> tuple[Player, ...]:
        present = map(self._world.entity, elite.tallies)
        return tuple(player for player in present if isinstance(player, Player))

    def _kill(self, elite: Elite, killer: Living | None) -> Kill:
        total = sum(tally.damage for tally in elite.tallies.values())
        shares = []
        for player in self._damagers(elite):
            tally = elite.tallies[player.id]
            if tally.damage > 0 and self._loot.earns(elite, player):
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
