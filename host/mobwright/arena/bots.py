"""Bots. They see what a player sees, and send only a player's inputs.

Each tick a bot does the first that applies: revive, evade, eat, attack. It never kites.
"""

import math
from collections.abc import Iterator, Sequence
from typing import TypeGuard

import attrs

from mobwright.arena.aiming import aim
from mobwright.arena.evasion import IN_PLACE, Evasion, flat_distance
from mobwright.arena.outfits import Outfit, is_ranged
from mobwright.arena.stage import Stage
from mobwright.engine.archery import FULL_DRAW_TICKS
from mobwright.engine.melee import charge_of, reach_of
from mobwright.model.effects import Damaged
from mobwright.model.entities import Elite, Entity, Mob, Projectile
from mobwright.model.geometry import Location, Vec
from mobwright.model.inputs import Ate, Attacked, Equipped, Input, Shot
from mobwright.model.items import Slot
from mobwright.model.matches import REVIVAL_BANNER
from mobwright.model.species import Style
from mobwright.scripting.elitescript.dangers import Danger

DEFAULT_REACTION_TICKS = 10

_MELEE_GAP = 2.5
_RANGED_GAP = 10.0
_SHOOTING_GAP = 25.0
_SPRINT_BEYOND = 3.0
_LONGEST_STRIDE = 0.15
_HIGHEST_BANNER = 4
_MEAL = "COOKED_BEEF"
_MEAL_TICKS = 32
_PATIENCE_TICKS = 100
_SHUN_TICKS = 200
_HEADWAY = 1.0


@attrs.define
class _Quarry:
    """The enemy that a bot is after, and how that is going."""

    mob: Mob
    last_seen: Location
    fruitless_ticks: int = 0
    """Of attacking it, since this bot last hurt it. Running or eating does not count."""
    swapped: bool = False
    """It has given up on its first choice of weapon."""
    stalled: bool = False


class Bot:
    def __init__(self, stage: Stage, outfit: Outfit, player_id: str, reaction_ticks: int) -> None:
        self.avatar = stage.avatars[player_id]
        self.player = self.avatar.player
        self.last_attack_tick = 0
        self.times_unstuck = 0
        self.side = Vec(x=1)
        """Where it stands, seen from its target."""
        self._stage = stage
        self._clock = stage.game.clock
        self._lead, self._spare = (
            outfit.equipment.main_hand,
            outfit.spare or outfit.equipment.main_hand,
        )
        self._evasion = Evasion(self.player, reaction_ticks)
        self._quarry: _Quarry | None = None
        self._shunned_until: dict[Mob, int] = {}
        self._eaten_ticks = self._drawn_ticks = self._blocked_ticks = 0
        self._blocked_at = self.player.location

    def notice(self, damage: Damaged) -> None:
        if damage.entity == self.player.id:
            self._evasion.notice(damage, self._clock.tick)
        elif self._quarry and damage.attacker == self.player.id and damage.amount:
            self._quarry.fruitless_ticks, self._quarry.stalled = 0, False
            self._blocked_ticks = 0

    def act(
        self,
        enemies: Sequence[Mob],
        dangers: Sequence[Danger],
        struck: set[Mob],
        banner: Entity | None,
    ) -> Iterator[Input]:
        """`struck` holds the enemies that another bot hits on this tick."""
        avatar = self.avatar
        avatar.goal, avatar.sprinting, avatar.busy = None, False, False
        if not self.player.alive:
            self._eaten_ticks = self._drawn_ticks = 0
        elif banner:
            self._eaten_ticks = self._drawn_ticks = 0
            avatar.goal, avatar.sprinting = banner.location, True
            if self._can_reach(self._gap_to(banner)):
                yield Attacked(self.player.id, banner.id)
        elif refuge := self._evasion.flight(dangers, self._clock.tick):
            self._eaten_ticks = self._drawn_ticks = 0
            avatar.goal, avatar.sprinting = refuge, True
        elif self._is_free_to_eat(enemies):
            yield from self._eat()
        elif quarry := self._choose(enemies):
            self._eaten_ticks = 0
            yield from self._attack(quarry, struck)

    def _is_free_to_eat(self, enemies: Sequence[Mob]) -> bool:
        player = self.player
        return player.health < player.max_health / 2 and not any(
            isinstance(enemy, Elite) and enemy.target is player for enemy in enemies
        )

    def _eat(self) -> Iterator[Input]:
        self.avatar.busy, self._drawn_ticks = True, 0
        self._eaten_ticks += 1
        if self._eaten_ticks >= _MEAL_TICKS:
            self._eaten_ticks = 0
            yield Ate(self.player.id, _MEAL)

    def _choose(self, enemies: Sequence[Mob]) -> _Quarry | None:
        now, match = self._clock.tick, self._stage.game.matches.of(self.player)
        practising = match is not None and match.practice

        def rank(enemy: Mob) -> tuple[bool, bool, bool, bool, float]:
            is_mount = bool(enemy.passengers) or (isinstance(enemy, Elite) and enemy.is_mount)
            return (
                enemy.invulnerable,
                practising and enemy.health <= 1,
                self._shunned_until.get(enemy, 0) > now or self._stage.is_off_stage(enemy.location),
                is_mount,
                enemy.health,
            )

        enemy = min(enemies, key=rank, default=None)
        if enemy and (self._quarry is None or self._quarry.mob is not enemy):
            self._quarry = _Quarry(enemy, enemy.location)
        quarry = self._quarry if enemy else None
        if quarry and quarry.fruitless_ticks >= _PATIENCE_TICKS:
            if quarry.stalled:
                self._shunned_until[quarry.mob] = now + _SHUN_TICKS
            quarry.fruitless_ticks, quarry.stalled, quarry.swapped = 0, True, not quarry.swapped
        return quarry

    def _attack(self, quarry: _Quarry, struck: set[Mob]) -> Iterator[Input]:
        player, enemy, body = self.player, quarry.mob, self.avatar.body
        quarry.fruitless_ticks += 1
        drift, quarry.last_seen = enemy.location - quarry.last_seen, enemy.location
        body.yaw, body.pitch = (enemy.eyes - player.eyes).angles()
        overhead = enemy.y - (self._stage.floor_y + player.eye_height) > _MELEE_GAP
        spare = not is_ranged(self._lead) if overhead else quarry.swapped
        weapon = self._spare if spare else self._lead
        ranged = is_ranged(weapon)
        if player.equipment.main_hand != weapon:
            self._drawn_ticks = 0
            yield Equipped(player.id, player.equipment.with_item(Slot.MAIN_HAND, weapon))
            return
        gap = self._gap_to(enemy)
        self._approach(enemy, gap, _RANGED_GAP if ranged else _MELEE_GAP)
        if ranged and gap <= _SHOOTING_GAP + max(0.0, enemy.y - body.y):
            self.avatar.busy = True
            self._drawn_ticks += 1
            if self._drawn_ticks >= FULL_DRAW_TICKS and self._is_open(enemy, struck):
                direction = aim(player.eyes, enemy, Vec(drift.x, 0, drift.z))
                yield Shot(player.id, direction, self._drawn_ticks)
                self._drawn_ticks = 0
        elif not ranged and self._can_swing(gap) and self._is_open(enemy, struck):
            yield Attacked(player.id, enemy.id)

    def _gap_to(self, entity: Entity) -> float:
        body = self.avatar.body
        return entity.box.distance_to(body.x, body.y + self.player.eye_height, body.z)

    def _can_reach(self, gap: float) -> bool:
        # Its own move on this tick comes first, and may take it a little further away.
        slack = self.avatar.body.velocity.length + _LONGEST_STRIDE
        return gap + slack <= reach_of(self.player)

    def _can_swing(self, gap: float) -> bool:
        return self._can_reach(gap) and charge_of(self.player, self._clock.tick + 1) >= 1

    def _is_open(self, enemy: Mob, struck: set[Mob]) -> bool:
        """Whether its hit immunity is over. If so, this bot takes the turn."""
        if enemy in struck or self._clock.tick + 1 < enemy.immune_until_tick:
            return False
        struck.add(enemy)
        self.last_attack_tick = self._clock.tick
        return True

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
            self._stage.carry(self.player, beside.shifted(y=self._stage.floor_y - beside.y))


def rescuers(bots: Sequence[Bot], present: Sequence[Entity], floor_y: float) -> dict[Bot, Entity]:
    """Each banner that can be reached from the floor goes to the nearest bot that is still free."""
    errands: dict[Bot, Entity] = {}
    for banner in present:
        if isinstance(banner, Projectile) and banner.payload is REVIVAL_BANNER:
            free = (bot for bot in bots if bot.player.alive and bot not in errands)
            nearest = min(free, key=lambda bot: bot.player.distance_to(banner), default=None)
            if nearest and 0 <= banner.y - floor_y <= _HIGHEST_BANNER:
                errands[nearest] = banner
    return errands


def is_enemy(entity: object) -> TypeGuard[Mob]:
    """Any elite, and any plain mob that attacks."""
    if not isinstance(entity, Mob) or not entity.alive:
        return False
    return isinstance(entity, Elite) or (entity.ai and entity.species.style is not Style.NONE)
