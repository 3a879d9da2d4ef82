"""What each bundled effect and mechanic reads of an ability, and what it needs in order to act."""

from collections.abc import Mapping

import attrs

from mobwright.plugins.advanced_combat.abilities.targets import Whom


@attrs.frozen
class Use:
    acts_on: Whom = Whom.NOBODY
    """An application must be able to hold one of these. With NOBODY, any application will do."""
    reads: tuple[str, ...] = ()
    """Figures of the tuning."""
    needs: tuple[str, ...] = ()
    """It does nothing without one of these figures, effects or mechanics."""
    adds: Whom = attrs.field(default=Whom.NOBODY, kw_only=True)
    """Whom it brings into an application."""
    chooses: bool = attrs.field(default=False, kw_only=True)
    """It only decides whom the others act on."""
    gates: bool = attrs.field(default=False, kw_only=True)
    """It can refuse the cast because of whom the target has selected."""


_ENEMY, _ALLY, _ANYONE = Whom.ENEMY, Whom.ALLY, Whom.NOBODY
_TIME = ("duration",)
_PUSH = Use(_ENEMY, ("displacement",))
_ON_ENEMY = Use(_ENEMY, _TIME)
_ON_ALLY = Use(_ALLY, _TIME)
_ON_CASTER = Use(_ANYONE, _TIME)
_AFTER_DAMAGE = Use(needs=("DAMAGE",))
_HEALING = ("heal", "self_heal")
_HEALERS = ("HEAL", "SUSTAINED_TETHER", "DEATH_GUARD", "BARRIER_BREAK_HEAL")
_ENEMY_FILTER = Use(_ENEMY, chooses=True)
_ENEMY_GATE = Use(_ENEMY, gates=True)
_CASTER_FILTER = Use(Whom.OTHER_ALLY, chooses=True)
_REDIRECT = Use(Whom.OTHER_ALLY, _TIME, gates=True)

EFFECT_USES: Mapping[str, Use] = {
    "DAMAGE": Use(_ENEMY, ("damage",), ("damage", "RETALIATION_RELEASE")),
    "KNOCKBACK": _PUSH,
    "PULL": _PUSH,
    "LAUNCH": _PUSH,
    "SLOW": _ON_ENEMY,
    "FEAR": _ON_ENEMY,
    "CHILL": Use(_ENEMY),
    "ROOT": _ON_ENEMY,
    # With no enemy selected, it finds its own.
    "TAUNT": Use(_ANYONE, _TIME),
    "INTERRUPT": _ON_ENEMY,
    "WEAKEN": Use(_ENEMY, (*_TIME, "weaken"), ("weaken",)),
    "PARTY_DAMAGE_MARK": Use(_ENEMY, (*_TIME, "modifier"), ("modifier",)),
    "GLOW": _ON_ENEMY,
    "BURN": _ON_ENEMY,
    "BLEED": _AFTER_DAMAGE,
    "SHRINK": _ON_ENEMY,
    "ENLARGE": Use(_ENEMY),
    "CLEANSE": Use(_ALLY),
    "HEAL": Use(_ALLY, _HEALING, ("heal",)),
    "SHIELD": Use(_ALLY, (*_TIME, "shield"), ("shield",)),
    "SPEED": _ON_ALLY,
    "HASTE": _ON_ALLY,
    "RESISTANCE": _ON_ALLY,
    "SLOW_FALLING": _ON_ALLY,
    "JUMP_BOOST": _ON_ALLY,
    "STRENGTH": Use(_ALLY, (*_TIME, "modifier")),
    "SPELL_STRENGTH": Use(_ALLY, (*_TIME, "modifier")),
    "ALLY_PROTECT": _ON_ALLY,
    "SELF_PROTECT": _ON_CASTER,
    "SELF_VULNERABLE": Use(_ANYONE, (*_TIME, "modifier"), ("modifier",)),
    "LIFESTEAL": _AFTER_DAMAGE,
}
MECHANIC_USES: Mapping[str, Use] = {
    "REQUIRES_MOVEMENT": Use(),
    "REQUIRES_ACTIVE_FIELD": Use(),
    "REQUIRES_WIND_UP": Use(),
    "REQUIRES_CORPSE": Use(),
    "MINIMUM_RANGE": Use(_ENEMY, ("range",), gates=True),
    "REQUIRES_DEFENSE_BREAK": _ENEMY_GATE,
    "TAUNTED_TARGETS_ONLY": _ENEMY_GATE,
    "RECENT_ATTACKERS": Use(_ANYONE, ("range", "radius"), adds=Whom.ENEMIES),
    "WOUNDED_TARGETS_ONLY": _ENEMY_FILTER,
    "BOSS_ONLY": _ENEMY_FILTER,
    "LARGE_OR_BOSS_ONLY": _ENEMY_FILTER,
    "SINGLE_ENEMY": Use(Whom.CROWD, chooses=True),
    "ORDINARY_FOE_VARIANT": Use(_ENEMY),
    "LOW_HEALTH_ALLY_ONLY": Use(_ALLY, gates=True),
    "LOWEST_HEALTH_FIRST": Use(Whom.PARTY, ("count",), chooses=True),
    "CASTER_ONLY_FIELD": _CASTER_FILTER,
    "CASTER_ONLY_SUPPORT": _CASTER_FILTER,
    "PARTY_BUFF": Use(_ALLY, ("radius",), adds=Whom.ALLIES, chooses=True),
    "ASSISTED_ALLY_TARGETING": Use(_ALLY, ("range",), adds=Whom.ALLY, chooses=True),
    "SUSTAINED_TETHER": Use(_ALLY, (*_TIME, *_HEALING), ("heal",)),
    "EXECUTE_DAMAGE": _AFTER_DAMAGE,
    "GUARANTEED_CRITICAL": _AFTER_DAMAGE,
    "RANDOM_MINOR_DEBUFF": _AFTER_DAMAGE,
    "HEALTH_SCALED_MARK": Use(needs=("PARTY_DAMAGE_MARK",)),
    "GROUP_SCALING": Use(Whom.PARTY, needs=_HEALERS),
    "PROXIMITY_FALLOFF": Use(_ANYONE, ("radius",), _HEALERS),
    "MISSING_HEALTH_SCALING": Use(_ANYONE, (*_TIME, "modifier")),
    "MISSING_HEALTH_PROTECTION": Use(),
    "RESOURCE_BURST": Use(),
    "EXTEND_TAUNT": Use(needs=("TAUNT",)),
    "EXTEND_CONTROL_DURATION": Use(needs=("SLOW",)),
    "DAMAGE_REDIRECT": _REDIRECT,
    "MULTI_ALLY_REDIRECT": _REDIRECT,
    "DAMAGE_SHARE": Use(Whom.PARTY, _TIME),
    "PLANTED_GUARD": _ON_CASTER,
    "CONTROL_IMMUNITY": _ON_ALLY,
    "DEBUFF_IMMUNITY": _ON_ALLY,
    "DEATH_GUARD": Use(_ALLY, (*_TIME, *_HEALING, "shield")),
    "WARD_BREAK_SIGNAL": Use(needs=("DEATH_GUARD",)),
    "BARRIER_BREAK_HEAL": Use(_ALLY, (*_TIME, *_HEALING), ("heal",)),
    "THREAT_TRIGGERED_PROTECTION": Use(_ALLY, (*_TIME, "shield"), ("shield",)),
    "RETALIATION_RELEASE": _AFTER_DAMAGE,
    "RETALIATION_HEAL": Use(_ALLY, needs=("RETALIATION_RELEASE",)),
    "LIFESTEAL_WINDOW": _ON_CASTER,
    "HEAL_ECHO": _ON_CASTER,
    "DETONATING_MARK": _ON_ENEMY,
    "OPENS_DEFENSE_BREAK": _ON_ENEMY,
}
"""All but the mechanics of a delivery, which the families' records declare."""
HEALING_FACTOR = Use(needs=_HEALERS)
DAMAGE_FACTOR = _AFTER_DAMAGE
