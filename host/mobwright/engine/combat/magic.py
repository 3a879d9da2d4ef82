"""Staves and wands: the missile, the fireball and the strike."""

import math

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.pipeline import Landed
from mobwright.engine.combat.player_to_elite import Attack, Hits
from mobwright.engine.combat.projectiles import Projectiles
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.model.items.items import Item
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.controls import MouseButton
from mobwright.model.protocol.cosmetics import Particles, Sound
from mobwright.model.rules.events import AttackKind
from mobwright.model.rules.skills import Skill, skill_of
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import (
    Aim,
    Elite,
    Entity,
    Living,
    Mob,
    Payload,
    Player,
    Projectile,
)
from mobwright.model.world.geometry import Vec


@attrs.frozen
class Spell:
    power: float
    interval_ticks: int
    cause: Cause
    speed: float = 0.0
    """Blocks a tick."""
    look: str | None = None


SPELLS = {
    AttackKind.MISSILE: Spell(0.672, 11, Cause.PROJECTILE, 2.0, "AMETHYST_SHARD"),
    AttackKind.FIREBALL: Spell(1.25, 40, Cause.ENTITY_EXPLOSION, 1.5, "FIRE_CHARGE"),
    AttackKind.STAFF_STRIKE: Spell(0.45, 12, Cause.ENTITY_ATTACK),
}
RANGED = {Skill.WANDS: AttackKind.MISSILE, Skill.STAVES: AttackKind.FIREBALL}
RANGE = 24

_BODY = "SNOWBALL"
"""It flies straight without gravity, and does nothing of its own where it lands."""
_BLAST_RADIUS = 2.5
_BLAST_RADIUS_PER_LEVEL = 0.5
_BURN_TICKS_PER_LEVEL = 40
_MULTICAST_COSINE = 0.5
_PLAIN_MOB_DAMAGE = 6


class Magic(Part):
    _queries: Queries
    _world: World
    _bodies: Bodies
    _statuses: Statuses
    _hits: Hits
    _damage: DamageRouter
    _projectiles: Projectiles

    def school_of(self, item: Item | None) -> Skill | None:
        """STAVES or WANDS, if the item is one and they are provided."""
        skill = skill_of(item)
        return skill if skill in RANGED and self._queries.has_magic_weapon(skill) else None

    def click(self, player: Player, button: MouseButton) -> None:
        school = self.school_of(player.gear.main_hand)
        if player.fighting and school and (school is Skill.WANDS or button is MouseButton.RIGHT):
            self.launch(player, school, player.location.direction)

    def swing(self, player: Player, school: Skill, target: Mob) -> None:
        if school is Skill.WANDS:
            self.launch(player, school, _towards(player, target))
        elif self._is_ready(player, AttackKind.STAFF_STRIKE):
            landed = self.hit_at_once(player, target, AttackKind.STAFF_STRIKE)
            if landed and landed.fresh:
                self._bodies.recoil(target, player)

    def launch(self, player: Player, school: Skill, direction: Vec) -> None:
        """One that comes too soon after the last does nothing."""
        weapon, attack = _weapon(player), RANGED[school]
        if not self._is_ready(player, attack):
            return
        spell, aim = SPELLS[attack], self._take_aim(player)
        flight_ticks = math.ceil(RANGE / spell.speed)
        payload = Payload(weapon=weapon, life_ticks=flight_ticks, material=spell.look)
        more = weapon.enchantment("freeminecraftmodels:multicast") if school is Skill.WANDS else 0
        for way in (direction, *self._multicast_directions(player, direction.unit(), more)):
            shot = self._projectiles.spawn(
                _BODY, player.eyes, way.unit() * spell.speed, player, payload
            )
            shot.gravity, shot.aim = False, aim

    def land(self, shot: Projectile, aim: Aim, victim: Living | None) -> None:
        caster, weapon = shot.owner, shot.payload.weapon
        if not (isinstance(caster, Player) and weapon):
            return
        if skill_of(weapon) is Skill.WANDS:
            if isinstance(victim, Mob):
                self._hit(caster, victim, AttackKind.MISSILE, weapon, aim, shot)
            return
        self._display.show(Particles("EXPLOSION", (shot.location,)))
        self._display.show(Sound("entity.generic.explode", shot.location))
        wider = weapon.enchantment("freeminecraftmodels:blast_radius")
        radius = _BLAST_RADIUS + _BLAST_RADIUS_PER_LEVEL * wider
        burn_ticks = _BURN_TICKS_PER_LEVEL * weapon.enchantment("freeminecraftmodels:ignition")
        for mob in self._world.living_in(shot.world, shot.box.grown(radius, radius, radius)):
            if isinstance(mob, Mob) and mob.box.distance_to(shot.x, shot.y, shot.z) <= radius:
                landed = self._hit(caster, mob, AttackKind.FIREBALL, weapon, aim, shot)
                if landed and burn_ticks:
                    self._statuses.ignite(mob, burn_ticks)

    def hit_at_once(self, player: Player, mob: Mob, attack: AttackKind) -> Landed | None:
        if attack not in SPELLS:
            raise RefusedError(f"no staff or wand makes a {attack} attack")
        return self._hit(player, mob, attack, _weapon(player), self._take_aim(player), player)

    def _is_ready(self, player: Player, attack: AttackKind) -> bool:
        """If so, the wait for the next one begins."""
        if self._clock.cooldown(player, cooldown_of(attack)):
            return False
        self._clock.set_cooldown(player, cooldown_of(attack), SPELLS[attack].interval_ticks)
        return True

    def _take_aim(self, player: Player) -> Aim:
        aim = self._hits.take_aim(player, _weapon(player), 0.0)
        return attrs.evolve(aim, cast=self._world.next_serial())

    def _multicast_directions(self, player: Player, look: Vec, count: int) -> list[Vec]:
        """To the elites ahead, by their angle from the look; the first is the main missile's."""
        near = self._world.living_near(player.location, RANGE) if count else ()
        ways = [_towards(player, each).unit() for each in near if isinstance(each, Elite)]
        ahead = [way for way in ways if way.dot(look) >= _MULTICAST_COSINE]
        return sorted(ahead, key=lambda way: -way.dot(look))[1 : count + 1]

    def _hit(
        self, player: Player, mob: Mob, kind: AttackKind, weapon: Item, aim: Aim, damager: Entity
    ) -> Landed | None:
        spell = SPELLS[kind]
        amount, attack = _PLAIN_MOB_DAMAGE * spell.power, Attack(kind, weapon, spell.power, aim)
        return self._damage.deal(player, mob, amount, spell.cause, damager, attack=attack)


def _weapon(player: Player) -> Item:
    weapon = player.gear.main_hand
    if weapon is None or skill_of(weapon) not in RANGED:
        raise RefusedError(f"{player.name} holds no staff or wand")
    return weapon


def cooldown_of(attack: AttackKind) -> str:
    return f"magic:{attack}"


def _towards(player: Player, target: Living) -> Vec:
    return target.location.shifted(y=target.height / 2) - player.eyes
