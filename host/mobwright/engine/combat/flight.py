"""A projectile's tick: how it flies, and what it runs into."""

import math

import attrs

from mobwright._core import EDGE
from mobwright.engine.base.context import Part
from mobwright.engine.combat.environment import Environment
from mobwright.engine.combat.impacts import Impacts, is_meant_for
from mobwright.engine.combat.projectiles import FUSED, KINDS, UNKNOWN, Kind, Motion
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.sides import is_spared
from mobwright.engine.world.spawning import Population
from mobwright.model.rules.work import FLIGHT, FLIGHT_BLOCK
from mobwright.model.world.entities import Living, Player, Projectile
from mobwright.model.world.geometry import Vec

_HIT_MARGIN = 0.3
_FIREBALL_THRUST = 0.1
_FIREWORK_SPREAD = 1.15
_FIREWORK_LIFT = 0.04
_HOMING_SPEED, _HOMING_TURN = 0.25, 0.2


class Flight(Part):
    _world: World
    _bodies: Bodies
    _population: Population
    _environment: Environment
    _impacts: Impacts

    def tick(self, shot: Projectile) -> None:
        """Its flight is charged to the power that has launched it."""
        payer = self._ledger.payer = self._ledger.shots.get(shot)
        if not (payer and payer.overdrawn):
            self._ledger.charge(FLIGHT)
            self._age(shot)
        self._ledger.payer = None

    def _age(self, shot: Projectile) -> None:
        if not shot.present:
            return
        if self._clock.tick >= shot.last_tick and shot.type in FUSED:
            self.end(shot, None)
        elif self._clock.tick > shot.last_tick or max(map(abs, (shot.x, shot.y, shot.z))) > EDGE:
            self._population.remove(shot)
        elif not shot.vehicle:
            self._fly(shot, KINDS.get(shot.type, UNKNOWN))

    def _fly(self, shot: Projectile, kind: Kind) -> None:
        gravity = kind.gravity if shot.gravity else 0.0
        match kind.motion:
            case Motion.ARROW:
                self._advance(shot, hits_entities=True)
                _slow(shot, kind.drag)
                shot.vy -= gravity
            case Motion.THROWN:
                shot.vy -= gravity
                _slow(shot, kind.drag)
                self._advance(shot, hits_entities=True)
            case Motion.FIREBALL:
                thrust = (shot.payload.heading or shot.velocity).unit() * _FIREBALL_THRUST
                shot.vx += thrust.x
                shot.vy += thrust.y
                shot.vz += thrust.z
                _slow(shot, kind.drag)
                self._advance(shot, hits_entities=True)
            case Motion.FALLING:
                shot.vy -= gravity
                self._advance(shot, hits_entities=False)
                _slow(shot, kind.drag)
            case Motion.HOMING:
                self._home(shot, gravity)
                self._advance(shot, hits_entities=True)
            case Motion.FIREWORK:
                if shot.payload.climbs:
                    spread = Vec(shot.vx * _FIREWORK_SPREAD, shot.vy, shot.vz * _FIREWORK_SPREAD)
                    self._bodies.set_velocity(shot, spread + Vec(y=_FIREWORK_LIFT))
                self._advance(shot, hits_entities=True)

    def _home(self, shot: Projectile, gravity: float) -> None:
        quarry = shot.quarry
        if quarry and quarry.alive and quarry.world == shot.world:
            wanted = (quarry.location.shifted(y=quarry.height / 2) - shot.location).unit()
            turn = (wanted * _HOMING_SPEED - shot.velocity) * _HOMING_TURN
            self._bodies.set_velocity(shot, shot.velocity + turn)
        else:
            shot.vy -= gravity

    def _advance(self, shot: Projectile, *, hits_entities: bool) -> None:
        # Hundreds may be in the air, and most are near nothing: that case builds no objects.
        x, y, z, vx, vy, vz = shot.x, shot.y, shot.z, shot.vx, shot.vy, shot.vz
        space = self._world.space(shot.world)
        block = None
        if space.terrain.has_blocks or min(y, y + vy) < space.terrain.floor_y:
            self._ledger.charge(FLIGHT_BLOCK, 1 + abs(vx) + abs(vy) + abs(vz))
            block = space.terrain.ray(x, y, z, vx, vy, vz)
        reached, victim = 1.0 if block is None else block, None
        near = space.crossed((x, y, z), (vx, vy, vz), _HIT_MARGIN) if hits_entities else ()
        for living, entry in near:
            is_hit = entry < reached and not living.dead and _can_hit(shot, living)
            if is_hit and not self._goes_through(shot, living):
                reached, victim = entry, living
                break
        if not shot.present:
            return
        shot.x, shot.y, shot.z = x + vx * reached, y + vy * reached, z + vz * reached
        self._bodies.moved(shot)
        shot.on_ground = block is not None and victim is None
        if shot.on_ground and math.isclose(shot.y, top := round(shot.y, 5), abs_tol=1e-9):
            shot.y = top
        if shot.on_ground and shot.type == "TNT":
            _slow(shot, 0.0)
        elif shot.on_ground or victim:
            self.end(shot, victim)

    def _goes_through(self, shot: Projectile, living: Living) -> bool:
        """A bolt hits one body more for each level of Piercing."""
        weapon = shot.payload.weapon
        if not (weapon and weapon.material == "CROSSBOW" and shot.present):
            return False
        if len(shot.pierced) >= weapon.enchantment("PIERCING"):
            return False
        shot.pierced += (living,)
        with self._clock.acting_for(shot.source):
            self._impacts.resolve(shot, living)
        return True

    def end(self, shot: Projectile, victim: Living | None) -> None:
        """It has hit `victim`, or else a block, or its fuse has run out."""
        self._population.remove(shot)
        with self._clock.acting_for(shot.source):
            if shot.type == "LIGHTNING_BOLT":
                self._environment.lightning(shot.location)
            else:
                self._impacts.resolve(shot, victim)

    def deflect(self, shot: Projectile, player: Player) -> None:
        """A player's hit deflects a fireball, sets off a crystal and destroys a bullet."""
        if shot.type == "FIREBALL":
            look = player.location.direction
            shot.owner, shot.deflections = player, shot.deflections + 1
            shot.payload = attrs.evolve(shot.payload, heading=look, ordinary=False)
            self._bodies.set_velocity(shot, look)
        elif shot.type == "SHULKER_BULLET":
            self._population.remove(shot)
        elif shot.type == "END_CRYSTAL" and not shot.invulnerable:
            shot.owner = player
            self.end(shot, None)


def _slow(shot: Projectile, drag: float) -> None:
    shot.vx, shot.vy, shot.vz = shot.vx * drag, shot.vy * drag, shot.vz * drag


def _can_hit(shot: Projectile, living: Living) -> bool:
    if is_spared(shot.owner, living) or living in shot.pierced:
        return False
    return living.fighting if isinstance(living, Player) else is_meant_for(shot, living)
