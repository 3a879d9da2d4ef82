"""Archery: harder arrows, and the daze."""

from collections.abc import Iterator

from mobwright import (
    Cause,
    Damage,
    Hit,
    Living,
    Modifier,
    Player,
    Projectile,
    Skill,
    Stat,
    Status,
    Vec,
    hookimpl,
    skill_of,
)
from mobwright.plugins.gathering.base_skill import figure, percent
from mobwright.plugins.gathering.fighting import FightingSkill, is_real

DAZED = "DAZED"
ORDER = 700
"""After the multipliers, since the bonus is a fixed amount."""
LEAN = 1e-9
"""Straight up or down has no yaw of its own; leaning so far keeps theirs."""


class Archery(FightingSkill):
    id = "ARCHERY"

    @hookimpl
    def before_elite_hit(self, hit: Hit) -> None:
        self.before_other_damage(hit)

    @hookimpl
    def before_other_damage(self, damage: Damage) -> None:
        if (archer := _archer_of(damage)) and (level := self._level(archer)):
            damage.add("archery", self._bonus(level), ORDER)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        archer, victim, archery = _archer_of(damage), damage.victim, self._settings.archery
        if archer is None or (level := self._level(archer)) is None:
            return
        dazable = isinstance(victim, Player) or not archery.daze_players_only
        if dazable and victim.alive and archery.daze.fires(level, self._random):
            self._daze(archer, victim)
        self._train(archer, self._fighting.xp_for(damage))

    def _daze(self, archer: Player, victim: Living) -> None:
        look = Vec(0, 1 if self._random.chance(0.5) else -1, LEAN).rotated(yaw=-victim.yaw)
        self._game.bodies.face(victim, look)
        rooted = (Modifier(Stat.SPEED, scale=0),)
        status = Status(DAZED, self._settings.archery.daze_ticks, modifiers=rooted)
        self._game.statuses.apply(victim, status, replace=True)
        self._tell(archer, self._settings.texts.daze)
        if isinstance(victim, Player):
            self._tell(victim, self._settings.texts.dazed)

    def _bonus(self, level: int) -> float:
        archery = self._settings.archery
        return archery.damage_per_level * min(level, archery.damage_max_level)

    def _describe(self, level: int) -> Iterator[str]:
        yield figure("Bonus damage", f"{self._bonus(level):g}")
        yield percent("Daze", self._settings.archery.daze.at(level))


def _archer_of(damage: Damage) -> Player | None:
    player, shot = damage.attacker, damage.damager
    if damage.cause is not Cause.PROJECTILE or not isinstance(player, Player):
        return None
    weapon = shot.payload.weapon if isinstance(shot, Projectile) else player.equipment.main_hand
    return player if is_real(damage) and skill_of(weapon) in (Skill.BOWS, Skill.CROSSBOWS) else None
