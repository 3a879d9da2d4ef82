"""The magic of witches, evokers, illusioners and elder guardians."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator

from mobwright.engine.base.context import Part
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.projectiles import Projectiles, lofted
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.mobs.attributes import Attributes
from mobwright.engine.mobs.melee import MobMelee
from mobwright.engine.mobs.safe_ground import SafeGround
from mobwright.engine.world.index import World
from mobwright.engine.world.matches import MatchIndex
from mobwright.engine.world.spawning import Population
from mobwright.model.limits import LimitError
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Living, Mob, Payload
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import Spell

_POTION_SPEED = 0.75
_POTION_ERROR = 0.138
_POTION_AIM_HEIGHT = 0.5
_SLOWNESS, _SLOWNESS_FROM_BLOCKS = ("SLOWNESS", 0, 1800), 8
_POISON, _POISON_FROM_HEALTH = ("POISON", 0, 900), 8
_WEAKNESS, _WEAKNESS_WITHIN_BLOCKS, _WEAKNESS_CHANCE = ("WEAKNESS", 0, 1800), 3, 0.25
_HARMING = ("INSTANT_DAMAGE", 0, 1)
_DRINK_TICKS = 32
_HEALING, _HEALING_CHANCE = 4, 0.05
_FIRE_RESISTANCE_TICKS, _FIRE_RESISTANCE_CHANCE = 3600, 0.15

_FANG_RINGS_WITHIN_BLOCKS = 3
_FANG_RINGS = ((5, 1.5, 0), (8, 2.5, 3))
"""The fangs of each, its radius, and the ticks until it rises."""
_FANGS_IN_LINE, _FANG_SPACING = 16, 1.25
_VEX_INTERVAL_TICKS = 340
_VEXES_AT_ONCE = 3
_MOST_VEXES, _VEX_COUNT_BLOCKS = 8, 16
_VEX_SCATTER_BLOCKS = 2
_VEX_LIFE_TICKS = (600, 2380)
_VEX_DECAY_TICKS = 20

_FATIGUE_INTERVAL_TICKS = 1200
_FATIGUE_BLOCKS, _FATIGUE_TICKS, _FATIGUE_AMPLIFIER = 50, 6000, 2
_INVISIBILITY_TICKS = 1200
_BLINDNESS_TICKS, _BLINDNESS_INTERVAL_TICKS = 400, 180


class Spells(Part):
    _world: World
    _match_index: MatchIndex
    _population: Population
    _statuses: Statuses
    _damage: DamageRouter
    _combat: Combat
    _projectiles: Projectiles
    _attributes: Attributes
    _safe_ground: SafeGround
    _mob_melee: MobMelee

    def cast(self, mob: Mob, spell: Spell) -> None:
        """Casts its type's spell if this is the moment for it."""
        _SPELLS[spell](self, mob)

    def throw_potion(self, witch: Mob, target: Living) -> None:
        way = target.location.shifted(target.vx, _POTION_AIM_HEIGHT, target.vz) - witch.location
        velocity = self._projectiles.scattered(lofted(way), _POTION_ERROR)
        payload = Payload(potion_effects=(self._potion_for(target, math.hypot(way.x, way.z)),))
        self._projectiles.launch(
            witch, "SPLASH_POTION", witch.eyes, velocity * _POTION_SPEED, payload
        )

    def _potion_for(self, target: Living, blocks: float) -> tuple[str, int, int]:
        if blocks >= _SLOWNESS_FROM_BLOCKS and "SLOWNESS" not in target.statuses:
            return _SLOWNESS
        if target.health >= _POISON_FROM_HEALTH and "POISON" not in target.statuses:
            return _POISON
        may_weaken = blocks <= _WEAKNESS_WITHIN_BLOCKS and "WEAKNESS" not in target.statuses
        if may_weaken and self._clock.random("mobs").chance(_WEAKNESS_CHANCE):
            return _WEAKNESS
        return _HARMING

    def _drink(self, witch: Mob) -> None:
        def resist_fire() -> None:
            self._statuses.apply_potion(witch, "FIRE_RESISTANCE", _FIRE_RESISTANCE_TICKS)

        random = self._clock.random("mobs")
        burns = "BURNING" in witch.statuses and "FIRE_RESISTANCE" not in witch.statuses
        if burns and random.chance(_FIRE_RESISTANCE_CHANCE):
            self._mob_melee.pause(witch, _DRINK_TICKS, resist_fire)
        elif witch.health < witch.max_health and random.chance(_HEALING_CHANCE):
            self._mob_melee.pause(witch, _DRINK_TICKS, lambda: self._combat.heal(witch, _HEALING))

    def raise_fangs(self, evoker: Mob) -> None:
        target = evoker.target
        if target is None or target.world != evoker.world:
            return

        def rise(at: Location) -> Callable[[], None]:
            return lambda: self._projectiles.launch(evoker, "EVOKER_FANGS", at, Vec(), Payload())

        top, depth = max(evoker.y, target.y) + 1, abs(evoker.y - target.y) + 2
        for offset, delay_ticks in _fang_pattern(target.location - evoker.location):
            at = self._safe_ground.ground_below(
                evoker.location + offset + Vec(y=top - evoker.y), depth
            )
            if at and delay_ticks:
                self._clock.after(delay_ticks, rise(at))
            elif at:
                rise(at)()

    def _call_vexes(self, evoker: Mob) -> None:
        routine, now = evoker.routine, self._clock.tick
        if not evoker.target or evoker.loyalty or now < routine.next_spell_tick:
            return
        routine.next_spell_tick = now + _VEX_INTERVAL_TICKS
        near = self._world.living_near(evoker.location, _VEX_COUNT_BLOCKS)
        has_room = sum(it.type == "VEX" for it in near) < _MOST_VEXES
        if has_room and self._match_index.allows_own_summons(evoker.world):
            release = functools.partial(self._release_vexes, evoker)
            self._mob_melee.pause(evoker, evoker.species.windup, release)

    def _release_vexes(self, evoker: Mob) -> None:
        random = self._clock.random("mobs")
        with contextlib.suppress(LimitError):
            for _ in range(_VEXES_AT_ONCE):
                x, z = (random.integer(-_VEX_SCATTER_BLOCKS, _VEX_SCATTER_BLOCKS) for _ in range(2))
                vex = self._attributes.spawn_plain("VEX", evoker.location.shifted(x, 1, z), evoker)
                vex.flags |= evoker.flags & {"bred"}
                self._decay(vex, random.integer(*_VEX_LIFE_TICKS))

    def _decay(self, vex: Mob, after_ticks: int) -> None:
        def wane() -> None:
            self._damage.deal(None, vex, 1, Cause.CUSTOM)
            if vex.health <= 1 and self._match_index.is_practice(vex.world):
                self._population.remove(vex)
            elif vex.alive:
                self._decay(vex, _VEX_DECAY_TICKS)

        self._clock.after(after_ticks, wane)

    def _spread_fatigue(self, elder: Mob) -> None:
        if (self._clock.tick + elder.serial) % _FATIGUE_INTERVAL_TICKS == 0:
            for player in self._world.players_near(elder, _FATIGUE_BLOCKS):
                if player.fighting:
                    self._statuses.apply_potion(
                        player, "MINING_FATIGUE", _FATIGUE_TICKS, _FATIGUE_AMPLIFIER
                    )

    def _weave_illusions(self, illusioner: Mob) -> None:
        def vanish() -> None:
            self._statuses.apply_potion(illusioner, "INVISIBILITY", _INVISIBILITY_TICKS)

        def blind() -> None:
            if victim := illusioner.target:
                illusioner.routine.bewitched = victim
                self._statuses.apply_potion(victim, "BLINDNESS", _BLINDNESS_TICKS)

        routine, target, now = illusioner.routine, illusioner.target, self._clock.tick
        if target and "INVISIBILITY" not in illusioner.statuses:
            self._mob_melee.pause(illusioner, illusioner.species.windup, vanish)
        elif target and target is not routine.bewitched and now >= routine.next_spell_tick:
            routine.next_spell_tick = now + _BLINDNESS_INTERVAL_TICKS
            self._mob_melee.pause(illusioner, illusioner.species.windup, blind)


def _fang_pattern(way: Vec) -> Iterator[tuple[Vec, int]]:
    ahead = Vec(way.x, 0, way.z).unit() if way.x or way.z else Vec(x=1)
    if way.length < _FANG_RINGS_WITHIN_BLOCKS:
        for count, radius, delay_ticks in _FANG_RINGS:
            for place in range(count):
                yield ahead.rotated(yaw=360 * place / count) * radius, delay_ticks
    else:
        for place in range(_FANGS_IN_LINE):
            yield ahead * (_FANG_SPACING * (place + 1)), place


_SPELLS: dict[Spell, Callable[[Spells, Mob], None]] = {
    Spell.DRINK: Spells._drink,
    Spell.VEXES: Spells._call_vexes,
    Spell.FATIGUE: Spells._spread_fatigue,
    Spell.ILLUSION: Spells._weave_illusions,
}
