"""Swords: counter-attacks and bleeding."""

from collections.abc import Iterator

from mobwright import Cause, Damage, Living, Player, Skill, hookimpl, skill_of
from mobwright.plugins.gathering.base_skill import figure, percent
from mobwright.plugins.gathering.fighting import FightingSkill, is_real, unsoftened

MELEE_CAUSES = (Cause.ENTITY_ATTACK, Cause.ENTITY_SWEEP_ATTACK)


class Swords(FightingSkill):
    id = "SWORDS"
    _countering = False

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        attacker, victim = damage.attacker, damage.victim
        if damage.cause not in MELEE_CAUSES or damage.damager is not attacker:
            return
        if attacker is None or not is_real(damage):
            return
        if isinstance(attacker, Player) and _holds_sword(attacker):
            self._cut(attacker, damage)
        if isinstance(victim, Player) and _holds_sword(victim):
            self._counter(victim, attacker, unsoftened(damage))

    def _cut(self, player: Player, damage: Damage) -> None:
        level, victim = self._level(player), damage.victim
        cuts = damage.cause is Cause.ENTITY_ATTACK and damage.amount > 0 and victim.alive
        bleeds = cuts and not self._fighting.is_friend(player, victim)
        if level and bleeds and self._settings.swords.bleed.fires(level, self._random):
            self._fighting.bleed(victim, player, self._pulses(level))
            self._tell(player, self._settings.texts.bleed)
        self._train(player, self._fighting.xp_for(damage))

    def _counter(self, player: Player, attacker: Living, amount: float) -> None:
        swords, level = self._settings.swords, self._level(player)
        # A boss's power may answer a counter-attack with a blow, which must not be countered.
        if self._countering or not (level and amount and player.alive and attacker.alive):
            return
        if attacker is player or not swords.counter_attack.fires(level, self._random):
            return
        self._countering = True
        try:
            returned = amount * swords.counter_factor
            if self._game.combat.wound(player, attacker, returned, Cause.THORNS):
                self._tell(player, self._settings.texts.counter_attack)
        finally:
            self._countering = False

    def _pulses(self, level: int) -> int:
        swords = self._settings.swords
        return swords.deep_bleed_pulses if level >= swords.deep_bleed_level else swords.bleed_pulses

    def _describe(self, level: int) -> Iterator[str]:
        swords, per_pulse = self._settings.swords, self._settings.combat.bleed_damage
        yield percent("Counter-attack", swords.counter_attack.at(level))
        yield percent("Bleed", swords.bleed.at(level))
        yield figure("Bleed damage", f"{self._pulses(level) * per_pulse:g}")


def _holds_sword(player: Player) -> bool:
    return skill_of(player.equipment.main_hand) is Skill.SWORDS
