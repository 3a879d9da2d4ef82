"""Bots. They see what a player sees, and send only a player's inputs.

Each tick a bot does the first that applies: what a plugin says, revive, evade, cast, eat, attack.
It never kites.
"""

import math
from collections.abc import Callable, Sequence
from typing import TypeGuard

import attrs

from mobwright.arena.bots.evasion import IN_PLACE, Evasion, flat_distance
from mobwright.arena.bots.gear import Loadout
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
_SPRINT_BEYOND = 3.0
_LONGEST_STRIDE = 0.15
_HIGHEST_BANNER = 4
_MEAL = "COOKED_BEEF"
_MEAL_TICKS = 32
_PATIENCE_TICKS = 100
_SHUN_TICKS = 200
_HEADWAY = 1.0


@attrs.define
class _Chase:
    """The enemy that a bot is after, and how that is going."""

    mob: Mob
    last_seen: Location
    fruitless_ticks: int = 0
    """Of attacking it, since this bot last hurt it. Running or eating does not count."""
    swapped: bool = False
    """It has given up on its first choice of weapon."""
    stalled: bool = False


@attrs.define
class Scene:
    """What the whole party has before it on one tick."""

    allies: Sequence[Player]
    enemies: Sequence[Mob]
    dangers: Sequence[Danger]
    turns: Turns
    ask_plugins: Callable[[BotTurn], BotMove | None] | None


class Bot:
    def __init__(
        self, server: Server, loadout: Loadout, player_id: str, reaction_ticks: int
    ) -> None:
        self.avatar = server.avatars[player_id]
        self.player = self.avatar.player
        self.last_attack_tick = 0
        self.times_unstuck = 0
        self.side = Vec(x=1)
        """Where it stands, seen from its target."""
        self.rotation: Rotation | None = None
        """For one that has a class."""
        self._server = server
        self._clock = server.game.clock
        lead, off_hand = loadout.equipment.main_hand, loadout.equipment.off_hand
        self._lead, self._spare = ((it, launcher_of(it)) for it in (lead, loadout.spare or lead))
        self._has_shield = off_hand is not None and off_hand.material == "SHIELD"
        self._evasion = Evasion(self.player, reaction_ticks, server.first_solid)
        self._chase: _Chase | None = None
        self._shunned_until: dict[Mob, int] = {}
        self._eaten_ticks = self._drawn_ticks = self._blocked_ticks = 0
        self._blocked_at = self.player.location
        self._guarding = False

    def notice(self, damage: Damaged) -> None:
        if damage.entity == self.player.id:
            self._evasion.notice(damage, self._clock.tick)
        elif self._chase and damage.attacker == self.player.id and damage.amount:
            self._chase.fruitless_ticks, self._chase.stalled = 0, False
            self._blocked_ticks = 0

    def act(self, scene: Scene, banner: Entity | None) -> Sequence[Input]:
        """`banner` is that of a fallen companion whom this bot is to revive."""
        avatar, player = self.avatar, self.player
        avatar.goal = None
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
        chase = self._choose(scene.enemies)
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
            self.avatar.goal, self.avatar.sprinting = run_to, True
            if banner and self._can_reach(self._gap_to(banner)):
                return (Attacked(self.player.id, banner.id),)
            return ()
        if self._is_free_to_eat(scene.enemies):
            return self._eat()
        self._eaten_ticks = 0
        if chase:
            return self._attack(chase, scene.turns)
        self._drawn_ticks = 0
        return ()

    def _make(self, move: BotMove) -> Sequence[Input]:
        avatar, self._eaten_ticks = self.avatar, 0
        avatar.goal, avatar.sprinting, avatar.sneaking = move.walk_to, move.sprinting, move.sneaking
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

    def _choose(self, enemies: Sequence[Mob]) -> _Chase | None:
        enemy = min(enemies, key=self._rank) if enemies[1:] else next(iter(enemies), None)
        if enemy and (self._chase is None or self._chase.mob is not enemy):
            self._chase = _Chase(enemy, enemy.location)
        chase = self._chase if enemy else None
        if chase and chase.fruitless_ticks >= _PATIENCE_TICKS:
            if chase.stalled:
                self._shunned_until[chase.mob] = self._clock.tick + _SHUN_TICKS
            chase.fruitless_ticks, chase.stalled, chase.swapped = 0, True, not chase.swapped
        return chase

    def _rank(self, enemy: Mob) -> tuple[bool, bool, bool, bool, float]:
        server = self._server
        match = server.game.matches.of(self.player) if enemy.health <= 1 else None
        shunned = self._shunned_until.get(enemy, 0) > self._clock.tick
        return (
            enemy.invulnerable,
            match is not None and match.practice,
            shunned or server.is_elsewhere(enemy.location),
            bool(enemy.passengers) or (isinstance(enemy, Elite) and enemy.is_mount),
            enemy.health,
        )

    def _attack(self, chase: _Chase, turns: Turns) -> Sequence[Input]:
        player, enemy, body = self.player, chase.mob, self.avatar.body
        chase.fruitless_ticks += 1
        seen_before, chase.last_seen = chase.last_seen, enemy.location
        rise = enemy.y + enemy.eye_height - player.y - player.eye_height
        body.yaw, body.pitch = Vec(enemy.x - player.x, rise, enemy.z - player.z).angles()
        overhead = enemy.y - (self._server.floor_y + player.eye_height) > _MELEE_GAP
        takes_spare = self._lead[1] is None if overhead else chase.swapped
        weapon, launcher = self._spare if takes_spare else self._lead
        if player.equipment.main_hand is not weapon:
            self._drawn_ticks = 0
            return (Equipped(player.id, player.equipment.with_item(Slot.MAIN_HAND, weapon)),)
        gap = self._gap_to(enemy)
        self._approach(enemy, gap, self._ranged_gap(enemy) if launcher else _MELEE_GAP)
        if launcher:
            in_range = gap <= _SHOOTING_GAP + max(0.0, enemy.y - body.y)
            return self._shoot(enemy, seen_before, gap, launcher, turns) if in_range else ()
        if self._can_swing(gap) and turns.take(enemy):
            self.last_attack_tick = self._clock.tick
            return (Attacked(player.id, enemy.id),)
        if self._has_shield and enemy.target is player and gap <= reach_of(player):
            self._guarding = self.avatar.busy = True
        return ()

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

    def _approach(self, enemy: Mob, gap: float, wanted_gap: float) -> None:
        here = self.player.location
        eye_y = here.y + self.player.eye_height
        rise = max(0.0, enemy.y - eye_y, eye_y - enemy.y - enemy.height)
        flat_gap = math.sqrt(max(wanted_gap**2 - rise**2, 0.0))
        place = enemy.location + self.side * (enemy.width / 2 + flat_gap)
        if gap > wanted_gap and enemy.target is self.player:
            place = enemy.location
        settled = enemy.target is self.player or flat_distance(here, place) < IN_PLACE
        if gap <= wanted_gap and settled:
            return
        goal = self.avatar.goal = self._evasion.steered(place)
        self.avatar.sprinting = goal is place and gap > wanted_gap + _SPRINT_BEYOND
        can_go = goal and self.player.speed > 0 and flat_distance(here, place) >= IN_PLACE
        if flat_distance(here, self._blocked_at) >= _HEADWAY:
            self._blocked_ticks, self._blocked_at = 0, here
        elif can_go:
            self._blocked_ticks += 1
        if self._blocked_ticks >= _PATIENCE_TICKS:
            self._blocked_ticks = 0
            self.times_unstuck += 1
            beside = enemy.location + self.side * (enemy.width / 2 + 1)
            self._server.carry(self.player, self._server.on_floor(beside))


def rescuers(bots: Sequence[Bot], present: Sequence[Entity], floor_y: float) -> dict[Bot, Entity]:
    """Each banner that can be reached from the floor goes to the nearest bot that is still free."""
    rescues: dict[Bot, Entity] = {}
    for banner in present:
        if is_banner(banner):
            free = (bot for bot in bots if bot.player.alive and bot not in rescues)
            nearest = min(free, key=lambda bot: bot.player.distance_to(banner), default=None)
            if nearest and 0 <= banner.y - floor_y <= _HIGHEST_BANNER:
                rescues[nearest] = banner
    return rescues


def is_banner(entity: Entity) -> bool:
    return isinstance(entity, Projectile) and entity.payload is REVIVAL_BANNER


def is_enemy(entity: object) -> TypeGuard[Mob]:
    """Any elite, and any plain mob that attacks and serves no player."""
    if not isinstance(entity, Mob) or not entity.alive or entity.master:
        return False
    return isinstance(entity, Elite) or (entity.ai and entity.species.style is not Style.NONE)
