"""How classes change the damage that players deal, and the procs that follow a hit."""

from collections.abc import Callable, Mapping

from mobwright import (
    Damage,
    Elite,
    Game,
    Hit,
    Living,
    Player,
    hookimpl,
    weapon_skill_of,
)
from mobwright.plugins.advanced_combat.abilities import auras, shows
from mobwright.plugins.advanced_combat.abilities.ally_effects import restore
from mobwright.plugins.advanced_combat.abilities.auras import Aura, Kind
from mobwright.plugins.advanced_combat.abilities.casters import Caster, Spot
from mobwright.plugins.advanced_combat.abilities.conditions import (
    AREA,
    BLAST,
    health_share,
    is_spell,
)
from mobwright.plugins.advanced_combat.abilities.mechanics.amounts import execution
from mobwright.plugins.advanced_combat.abilities.passives import CLASS_ORDER, passive

_AFFINITY_ORDER = 400
_CLASS_WEAPON_FACTOR = 1.1
_OTHER_WEAPON_FACTOR = 0.8
_REMINDER_TICKS = 6000
_REMINDER = "off-class reminder"
_DETONATION_SHARE = 0.55
_LEAST_DETONATION = 1.0
_DETONATION_RADIUS = 4
_CORPSE_RANGE = 32
_CORPSE_TICKS = 600


class Offence:
    def __init__(
        self, game: Game, casters: Mapping[Player, Caster], notify: Callable[[Player, str], None]
    ) -> None:
        self._game = game
        self._casters = casters
        self._notify = notify

    @hookimpl
    def before_elite_hit(self, hit: Hit) -> None:
        if not self._casters:
            return
        player, caster = hit.attacker, self._casters.get(hit.attacker)
        strengths = (Kind.STRENGTH, Kind.SPELL_STRENGTH) if is_spell(hit) else (Kind.STRENGTH,)
        frenzy = max((aura.amount for aura in auras.on(player, Kind.FRENZY)), default=0.0)
        factors = {
            "class strength": max((a.amount for a in auras.on(player, *strengths)), default=1.0),
            "class mark": _mark_on(hit.victim, player),
            "frenzy": 1 + frenzy * (1 - health_share(player)),
            "class passives": passive(caster, "outgoing", hit.victim, hit) if caster else 1.0,
        }
        for name, factor in factors.items():
            if factor != 1:
                hit.scale(name, factor, CLASS_ORDER)
        if caster and (affinity := _affinity(caster)) != 1:
            hit.scale("weapon affinity", affinity, _AFFINITY_ORDER)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        player = damage.attacker
        caster = self._casters.get(player) if isinstance(player, Player) else None
        if caster is None or not damage.amount:
            return
        victim = damage.victim
        if not (victim.type == "ARMOR_STAND" or (isinstance(victim, Player) and victim.npc)):
            caster.pool.add(caster.pool.rules.for_each_hit)
        if not isinstance(damage, Hit):
            return
        self._remind(caster)
        if shares := [aura.amount for aura in auras.on(caster.player, Kind.LIFESTEAL)]:
            restore(caster, caster.player, max(shares) * damage.taken)
        for detonator in auras.on(damage.victim, Kind.DETONATOR, by=caster):
            _detonate(detonator, damage)

    @hookimpl
    def after_death(self, victim: Living, damage: Damage) -> None:
        for player, caster in self._casters.items() if isinstance(victim, Elite) else ():
            if player is damage.attacker:
                caster.records.note_kill(player)
            abilities = caster.repertoire.abilities.values()
            raises = any("REQUIRES_CORPSE" in ability.mechanics for ability in abilities)
            if raises and player.distance_to(victim) <= _CORPSE_RANGE:
                caster.corpses.append(Spot(victim.location, self._game.clock.tick + _CORPSE_TICKS))
                shows.puff(self._game, "SOUL", victim.location)

    def _remind(self, caster: Caster) -> None:
        player, form, clock = caster.player, caster.repertoire.form, self._game.clock
        if _affinity(caster) < 1 and not clock.cooldown(player, _REMINDER):
            clock.set_cooldown(player, _REMINDER, _REMINDER_TICKS)
            weapons = ", ".join(skill.lower() for skill in form.weapon_affinities) or "none"
            loss = 1 - _OTHER_WEAPON_FACTOR
            self._notify(player, f"&eOff-class weapon: -{loss:.0%} damage. Yours: {weapons}.")


def _affinity(caster: Caster) -> float:
    skill = weapon_skill_of(caster.player.equipment.main_hand)
    if skill is None:
        return 1.0
    suits = skill in caster.repertoire.form.weapon_affinities
    return _CLASS_WEAPON_FACTOR if suits else _OTHER_WEAPON_FACTOR


def _mark_on(elite: Elite, player: Player) -> float:
    growth = {Kind.MARK: 1.0, Kind.HEALTH_SCALED_MARK: execution(elite)}
    marks = (mark for mark in auras.on(elite, *growth) if player in mark.circle)
    return max((1 + (mark.amount - 1) * growth[mark.kind] for mark in marks), default=1.0)


def _detonate(detonator: Aura, hit: Hit) -> None:
    caster, centre = detonator.caster, hit.victim.location
    amount = max(_LEAST_DETONATION, _DETONATION_SHARE * hit.amount)

    def blast() -> None:
        application = detonator.application.again(centre, tags=[AREA, BLAST])
        shows.puff(caster.game, "EXPLOSION", centre)
        for enemy in caster.enemies_near(centre, _DETONATION_RADIUS):
            if application.reaches(enemy, "DAMAGE"):
                application.hit(enemy, amount)

    detonator.end(hit.victim)
    caster.after(1, blast)
