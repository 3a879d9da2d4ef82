"""Bots. They see what a player sees, and send only a player's inputs.

Each tick a bot does the first that applies: what a plugin says, revive, evade, cast, eat, attack.
It never kites.
"""

import math
from collections.abc import Callable, Sequence
from typing import TypeGuard

import attrs

from mobwright.arena.bots.evasion import Evasion
from mobwright.arena.bots.foes import Chase, Foes, Hunt
from mobwright.arena.bots.gear import Loadout
from mobwright.arena.bots.legs import Legs
from mobwright.arena.bots.rotation import Rotation
from mobwright.arena.bots.weapons import Launcher, Turns, aim, launcher_of
from mobwright.arena.server.server import Server
from mobwright.engine.combat.melee import charge_of, reach_of
from mobwright.model.items.items import Slot
from mobwright.model.protocol.controls import DrawStarted, DrawStopped
from mobwright.model.protocol.effects import Damaged
from mobwright.model.protocol.inputs import Ate, Attacked, Equipped, Input, ShieldUsed, Shot
from mobwright.model.rules.bots import BotMove, BotTurn
from mobwright.model.rules.matches import REVIVAL_BANNER
from mobwright.model.world.entities import Elite, Entity, Mob, Player, Projectile
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import Style
from mobwright.scripting.elitescript.dangers import Danger

DEFAULT_REACTION_TICKS = 10

_MELEE_GAP = 2.5
_RANGED_GAP = 10.0
_SHOOTING_GAP = 24.0
_LONGEST_STRIDE = 0.15
_HIGHEST_BANNER = 4
_MEAL = "COOKED_BEEF"
_MEAL_TICKS = 32


@attrs.define
class Scene:
    """What the whole party has before it on one tick."""

    allies: Sequence[Player]
    enemies: Sequence[Mob]
    dangers: Sequence[Danger]
    turns: Turns
    ask_plugins: Callable[[BotTurn], BotMove | None] | None
    hunt: Hunt


class Bot:
    def __init__(
        self, server: Server, loadout: Loadout, player_id: str, reaction_ticks: int
    ) -> None:
        self.avatar = server.avatars[player_id]
        self.player = self.avatar.player
        self.last_attack_tick = 0
        self.abandoned: set[Entity] = set()
        """The banners to which it has found no way."""
        self.rotation: Rotation | None = None
        """For one that has a class."""
        self._server = server
        self._clock = server.game.clock
        lead, off_hand = loadout.equipment.main_hand, loadout.equipment.off_hand
        self._lead, self._spare = ((it, launcher_of(it)) for it in (lead, loadout.spare or lead))
        self._has_shield = off_hand is not None and off_hand.material == "SHIELD"
        self._evasion = Evasion(self.player, reaction_ticks, self._can_walk)
        self.legs = Legs(server, self.avatar, self._evasion)
        self._foes = Foes(server, self.player)
        self._eaten_ticks = self._drawn_ticks = 0
        self._guarding = False

    @property
    def is_fighting(self) -> bool:
        return self._foes.chase is not None and self.player.fighting

    def _can_walk(self, place: Location) -> bool:
        server, here = self._server, self.player.location
        if not server.terrain(here.world).has_blocks:
            return True
        return server.footing(here.world).straight(here, place) is not None

    def notice(self, damage: Damaged) -> None:
        if damage.entity == self.player.id:
            self._evasion.notice(damage, self._clock.tick)
        elif (chase := self._foes.chase) and damage.attacker == self.player.id and damage.amount:
            chase.fruitless_ticks, chase.stalled = 0, False
            self.legs.start_afresh()

    def act(self, scene: Scene, banner: Entity | None) -> Sequence[Input]:
        """`banner` is that of a fallen companion whom this bot is to revive."""
        avatar, player = self.avatar, self.player
        avatar.sprinting = avatar.sneaking = avatar.busy = self._guarding = False
        if not player.alive:
            self._eaten_ticks = self._drawn_ticks = 0
            return ()
        inputs = self._decide(scene, banner)
        if player.drawing and not self._drawn_ticks:
            inputs = (*inputs, DrawStopped(player.id))
        if self._guarding != (player.shield_since_tick is not None) and self._has_shield:
            inputs = (ShieldUsed(player.id, self._guarding), *inputs)
        return inputs

    def _decide(self, scene: Scene, banner: Entity | None) -> Sequence[Input]:
        now = self._clock.tick
        run_to = banner.location if banner else self._evasion.flight(scene.dangers, now)
        chase = self._foes.choose(scene.enemies, scene.hunt)
        may_cast = self.rotation and not run_to and self.rotation.is_due(now)
        rotation = self.rotation if may_cast else None
        if rotation or scene.ask_plugins:
            target = chase.mob if chase else None
            turn = BotTurn(self.player, scene.allies, scene.enemies, target, run_to is not None)
            move = scene.ask_plugins(turn) if scene.ask_plugins else None
            if move := move or (rotation.move(turn) if rotation else None):
                return self._make(move)
        if run_to:
            self._eaten_ticks = self._drawn_ticks = 0
            (self.avatar.head_for if banner else self.avatar.step_to)(run_to, sprinting=True)
            if banner and self.avatar.pilot.is_lost and self.avatar.pilot.blocks_left == 0:
                self.abandoned.add(banner)
            if banner and self._can_reach(self._gap_to(banner)):
                return (Attacked(self.player.id, banner.id),)
            return ()
        if self._is_free_to_eat(scene.enemies):
            return self._eat()
        self._eaten_ticks = 0
        if chase:
            return self._attack(chase, scene)
        self._drawn_ticks = 0
        return ()

    def _make(self, move: BotMove) -> Sequence[Input]:
        avatar, self._eaten_ticks = self.avatar, 0
        avatar.sprinting, avatar.sneaking = move.sprinting, move.sneaking
        if move.walk_to:
            avatar.head_for(move.walk_to, sprinting=move.sprinting)
        if move.look_at:
            avatar.body.yaw, avatar.body.pitch = (move.look_at - self.player.eyes).angles()
        return move.inputs

    def _is_free_to_eat(self, enemies: Sequence[Mob]) -> bool:
        player = self.player
        return player.health < player.max_health / 2 and not any(
            isinstance(enemy, Elite) and enemy.target is player for enemy in enemies
        )

    def _eat(self) -> Sequence[Input]:
        self.avatar.busy, self._drawn_ticks = True, 0
        self._eaten_ticks += 1
        if self._eaten_ticks < _MEAL_TICKS * self.avatar.eating_factor:
            return ()
        self._eaten_ticks = 0
        return (Ate(self.player.id, _MEAL),)

    def _attack(self, chase: Chase, scene: Scene) -> Sequence[Input]:
        player, enemy, body = self.player, chase.mob, self.avatar.body
        chase.fruitless_ticks += not self.legs.is_travelling
        seen_before, chase.last_seen = chase.last_seen, enemy.location
        rise = enemy.y + enemy.eye_height - player.y - player.eye_height
        body.yaw, body.pitch = Vec(enemy.x - player.x, rise, enemy.z - player.z).angles()
        overhead = _height_above_ground(self._server, enemy) - player.eye_height > _MELEE_GAP
        is_out_of_reach = overhead or self.legs.has_no_way_to(enemy)
        takes_spare = self._lead[1] is None if is_out_of_reach else chase.swapped
        weapon, launcher = self._spare if takes_spare else self._lead
        if player.equipment.main_hand is not weapon:
            self._drawn_ticks = 0
            return (Equipped(player.id, player.equipment.with_item(Slot.MAIN_HAND, weapon)),)
        gap, turns = self._gap_to(enemy), scene.turns
        sees = self._server.terrain(enemy.world).sees(body, enemy) or self._sees_body_of(enemy)
        wanted_gap = self._ranged_gap(enemy) if launcher else _MELEE_GAP
        self._approach(enemy, scene.hunt, gap, wanted_gap, sees=sees)
        if not sees or self.avatar.pilot.is_leaping:
            self._drawn_ticks = 0
            return ()
        if launcher:
            in_range = gap <= _SHOOTING_GAP + max(0.0, enemy.y - body.y)
            return self._shoot(enemy, seen_before, gap, launcher, turns) if in_range else ()
        if self._can_swing(gap) and turns.take(enemy):
            self.last_attack_tick = self._clock.tick
            return (Attacked(player.id, enemy.id),)
        if self._has_shield and enemy.target is player and gap <= reach_of(player):
            self._guarding = self.avatar.busy = True
        return ()

    def _sees_body_of(self, enemy: Mob) -> bool:
        eyes, middle = self.avatar.body.eyes, enemy.location.shifted(y=min(enemy.height / 2, 1))
        return self._server.terrain(enemy.world).first_solid(eyes, middle - eyes) is None

    def _approach(
        self, enemy: Mob, hunt: Hunt, gap: float, wanted_gap: float, *, sees: bool
    ) -> None:
        """In a real world it goes far, or is set down, only for the party's quarry."""
        legs, is_real = self.legs, self._server.is_real(enemy.world)
        legs.approach(enemy, gap, wanted_gap, sees=sees, far=is_real and hunt.is_for(enemy))
        if not is_real or hunt.is_for(enemy):
            if legs.is_stuck:
                legs.set_down_by(enemy)
        elif legs.is_stuck or (legs.has_no_way_to(enemy) and (not sees or hunt.is_pressing)):
            self._foes.shun(enemy)
            legs.start_afresh()

    def _ranged_gap(self, enemy: Mob) -> float:
        furthest = self.rotation.furthest - enemy.width / 2 if self.rotation else math.inf
        return min(_RANGED_GAP, max(furthest, _MELEE_GAP))

    def _shoot(
        self, enemy: Mob, seen_before: Location, gap: float, launcher: Launcher, turns: Turns
    ) -> Sequence[Input]:
        player = self.player
        if launcher.cooldown is None:
            self.avatar.busy = True
            self._drawn_ticks += 1
            if self._drawn_ticks == 1 < launcher.draw_ticks:
                return (DrawStarted(player.id),)
        elif self._clock.cooldown(player, launcher.cooldown) > 1:
            return ()
        if self._drawn_ticks < launcher.draw_ticks:
            return ()
        if not turns.take(enemy, launcher.flight_ticks(gap)):
            return ()
        drift = Vec(enemy.x - seen_before.x, 0, enemy.z - seen_before.z)
        shot = Shot(player.id, aim(player.eyes, enemy, drift, launcher), self._drawn_ticks)
        self.last_attack_tick, self._drawn_ticks = self._clock.tick, 0
        return (shot,)

    def _gap_to(self, entity: Entity) -> float:
        body = self.avatar.body
        return entity.box.distance_to(body.x, body.y + self.player.eye_height, body.z)

    def _can_reach(self, gap: float) -> bool:
        # Its own move on this tick comes first, and may take it a little further away.
        slack = self.avatar.body.velocity.length + _LONGEST_STRIDE
        return gap + slack <= reach_of(self.player)

    def _can_swing(self, gap: float) -> bool:
        return self._can_reach(gap) and charge_of(self.player, self._clock.tick + 1) >= 1


def _height_above_ground(server: Server, entity: Entity) -> float:
    if not server.is_real(entity.world):
        return entity.y - server.terrain(entity.world).floor_y
    ground = entity if entity.on_ground else server.footing(entity.world).below(entity.location)
    return entity.y - ground.y if ground else math.inf


def rescuers(server: Server, bots: Sequence[Bot], present: Sequence[Entity]) -> dict[Bot, Entity]:
    """Each banner that can be reached from the floor goes to the nearest bot that is still free."""
    rescues: dict[Bot, Entity] = {}
    for banner in present:
        if is_banner(banner):
            free = (
                bot
                for bot in bots
                if bot.player.alive and bot not in rescues and banner not in bot.abandoned
            )
            nearest = min(free, key=lambda bot: bot.player.distance_to(banner), default=None)
            if nearest and 0 <= _height_above_ground(server, banner) <= _HIGHEST_BANNER:
                rescues[nearest] = banner
    return rescues


def is_banner(entity: Entity) -> bool:
    return isinstance(entity, Projectile) and entity.payload is REVIVAL_BANNER


def is_enemy(entity: object) -> TypeGuard[Mob]:
    """Any elite, and any plain mob that attacks and serves no player."""
    if not isinstance(entity, Mob) or not entity.alive or entity.master:
        return False
    return isinstance(entity, Elite) or (entity.ai and entity.species.style is not Style.NONE)
