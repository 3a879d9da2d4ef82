"""The life of a boss: its spawn, its phases, its mount and its end."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mobwright._core import elite_max_health
from mobwright.engine import (
    anatomy,
    announcements,
    dragon,
    dynamic_levels,
    playable,
    summons,
    threat,
)
from mobwright.hookspecs import combat as hooks
from mobwright.model.definitions.bosses import BOSS_WORLD, BlockState, BossDefinition
from mobwright.model.definitions.powers import PowerDefinition
from mobwright.model.limits import MAX_LEVEL, RefusedError
from mobwright.model.protocol.effects import EliteSpawned, HealthSet, LevelChanged
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.events import Cancellable
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.world.entities import CombatMode, Elite, Living, Mob
from mobwright.model.world.geometry import Location
from mobwright.model.world.species import all_species
from mobwright.model.world.statuses import Stat, Status

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_TICKS_PER_MINUTE = 1200
_MOUNTING_TICKS = 5
_PHASE_GRACE_TICKS = 300
_INTERRUPTIBLE = (
    Trigger.DAMAGED,
    Trigger.DAMAGED_BY_PLAYER,
    Trigger.DAMAGED_BY_ELITE,
    Trigger.REINFORCEMENT_DAMAGED,
    Trigger.PLAYER_DAMAGED,
    Trigger.TARGET_CHANGED,
)
"""The others come once, and a power that missed one would be lost for the whole fight."""


class Bosses:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self.known_powers = engine.content.powers
        """Those of the content, but for any whose reloaded file is broken."""

    def stand_in(self) -> Elite:
        """An elite that is never in the world, for trying whether a power loads."""
        return self.build(BossDefinition(id="", file=""), DEFAULT_SPAWN, 1, None)

    def build(
        self, boss: BossDefinition, at: Location, level: int | None, owner: Elite | None
    ) -> Elite:
        """An elite that is not yet in the world."""
        if level is not None and not 1 <= level <= MAX_LEVEL:
            raise RefusedError(f"a boss's level must be from 1 to {MAX_LEVEL:,}, not {level}")
        serial = self._engine.world.next_serial()
        elite = Elite(
            id=f"e{serial}",
            serial=serial,
            name=boss.name,
            world=at.world,
            home=at,
            spawn_point=at,
            species=all_species()[boss.entity_type],
            boss=boss,
            first_phase=boss,
            phases_left=boss.phases,
            level=level or boss.level or dynamic_levels.at_spawn(self._engine, at, owner),
            chosen_level=level,
            owner=owner,
        )
        elite.x, elite.y, elite.z, elite.yaw, elite.pitch = at.x, at.y, at.z, at.yaw, at.pitch
        return elite

    def spawn(self, elite: Elite, *, follows: bool = False, silent: bool = False) -> None:
        engine, boss = self._engine, elite.boss
        engine.spawns.admit(elite, follows=follows)
        self._enter(elite, boss)
        self._give_body(elite, boss, 1.0, silent=silent)
        if elite.alive:
            engine.hooks.tell(hooks.after_elite_spawn, elite)

    def fire(
        self,
        elite: Elite,
        trigger: Trigger,
        other: Living | None = None,
        event: Cancellable | None = None,
    ) -> None:
        """Runs the elite's powers, and then its summons."""
        if elite.interrupted and trigger in _INTERRUPTIBLE:
            return
        occasion = Occasion(trigger, other, event)
        self._engine.powers.fire(elite, occasion)
        if elite.boss.summons and elite.present and not (event and event.cancelled):
            summons.answer(self._engine, elite, occasion)

    def is_phase_over(self, elite: Elite, damage: float) -> bool:
        """Whether this damage would reach the next phase's threshold."""
        if not elite.phases_left:
            return False
        phase = elite.phases_left[0]
        left = (elite.health - damage) / elite.max_health
        return left <= phase.fraction and phase.boss in self._engine.content.bosses

    def next_phase(self, elite: Elite) -> None:
        phase = elite.phases_left[0]
        boss = self._engine.content.bosses[phase.boss]
        elite.phases_left = elite.phases_left[1:]
        place = boss.phase_spawn_location
        if place and (place.world == BOSS_WORLD or not self._engine.world.exists(place.world)):
            place = place.in_world(elite.world)
        if self._become(elite, boss, phase.fraction, place):
            self._enter(elite, boss)
            self._announce_phase(elite)

    def reset(self, elite: Elite) -> None:
        """The full heal of a boss that has been left alone."""
        regenerates = self._engine.combat_settings.regenerate_custom_boss_health_on_combat_end
        if elite.first_phase.instanced or not regenerates or not elite.alive:
            return
        heal = Cancellable()
        self.fire(elite, Trigger.HEAL, event=heal)
        if heal.cancelled or not elite.alive:
            return
        elite.tallies.clear()
        elite.threat.clear()
        if elite.phases_left != elite.first_phase.phases:
            elite.phases_left = elite.first_phase.phases
            if self._become(elite, elite.first_phase, 1.0, elite.spawn_point):
                self._announce_phase(elite)
        else:
            elite.health = elite.max_health
            self._engine.emit(HealthSet(elite.id, elite.health, elite.max_health))

    def refit(self, elite: Elite, first: BossDefinition, present: BossDefinition) -> None:
        """Gives it a body from its reloaded files, in the same phase and as hurt as it was."""
        elite.phases_left, elite.first_phase = first.phases[elite.phase - 1 :], first
        self._become(elite, present, elite.health / elite.max_health, None)

    def rescale(self, elite: Elite, *, fill: bool = True) -> None:
        """Sizes its health anew, for its level and the players that there are now."""
        elite.base_stats[Stat.MAX_HEALTH] = self.max_health(elite)
        self._engine.statuses.recompute(elite)
        if fill and elite.health != elite.max_health:
            elite.health = elite.max_health
            self._engine.emit(HealthSet(elite.id, elite.health, elite.max_health))

    def change_level(self, elite: Elite, level: int) -> None:
        elite.level, elite.name = level, announcements.display_name(elite.boss.name, level)
        self._engine.emit(LevelChanged(elite.id, level, elite.name))
        self.rescale(elite, fill=elite.combat_mode is CombatMode.NORMALIZED)

    def cull(self, elite: Elite) -> None:
        if elite.boss.cull_reinforcements:
            for follower in self._engine.world.summons_of(elite):
                self._engine.spawns.remove(follower)

    def removed(self, elite: Elite) -> None:
        self._shed_body(elite)
        self._engine.world.followers.pop(elite, None)
        first, known = elite.first_phase, self._engine.content.bosses
        later = (known.get(phase.boss) for phase in first.phases[: elite.phase - 1])
        for boss in (first, *filter(None, later)):
            self._place_blocks(elite, boss.on_remove_block_states)
        self._engine.matches.removed(elite)
        self._engine.hooks.tell(hooks.after_elite_remove, elite)

    def _become(
        self, elite: Elite, boss: BossDefinition, fraction: float, place: Location | None
    ) -> bool:
        """Gives it a new body, and returns whether it has one after its powers have had a say."""
        engine, body = self._engine, elite.body_count
        threat.leave_combat(engine, elite)
        if not elite.alive or elite.body_count != body:
            return False
        self._shed_body(elite)
        engine.spawns.unhitch(elite)
        lasting = engine.statuses.plugins_endless(elite)
        engine.statuses.clear_all(elite)
        if place:
            engine.world.relocate(elite, place)
            elite.home = place
        elite.level = elite.chosen_level or boss.level or elite.level
        elite.calm_from_tick = engine.clock.tick + _PHASE_GRACE_TICKS
        self._give_body(elite, boss, fraction, lasting)
        return elite.alive

    def _announce_phase(self, elite: Elite) -> None:
        self.fire(elite, Trigger.PHASE_SWITCH)
        self._engine.hooks.tell(hooks.after_phase_switch, elite)

    def _shed_body(self, elite: Elite) -> None:
        self._engine.powers.detach(elite)
        self.cull(elite)
        if elite.mount:
            self._engine.spawns.remove(elite.mount)
            elite.mount = None

    def _give_body(
        self,
        elite: Elite,
        boss: BossDefinition,
        fraction: float,
        statuses: Sequence[Status] = (),
        *,
        silent: bool = False,
    ) -> None:
        engine = self._engine
        anatomy.embody(engine, elite, boss)
        elite.body_count += 1
        elite.name = announcements.display_name(boss.name, elite.level)
        elite.combat_mode = self.combat_mode(elite)
        elite.immune_until_tick, elite.returning = 0, False
        elite.summoned_once.clear()
        elite.max_health = elite.base_stats[Stat.MAX_HEALTH] = self.max_health(elite)
        elite.health = elite.max_health * fraction
        engine.statuses.recompute(elite)
        engine.emit(_spawn_effect(elite))
        self._carry_over(elite, statuses, fraction)
        for gap in playable.gaps_in_fight(boss):
            engine.display.unsupported(gap.what)
        engine.powers.attach(elite, self._powers_of(elite))
        spawn = Cancellable()
        self.fire(elite, Trigger.SPAWN, event=spawn)
        if spawn.cancelled:
            engine.spawns.remove(elite)
        elif elite.alive:
            announcements.spawned(engine, elite, silent=silent)
            self._saddle(elite)

    def _carry_over(self, elite: Elite, statuses: Sequence[Status], fraction: float) -> None:
        max_health = elite.max_health
        for status in statuses:
            self._engine.statuses.restore(elite, status)
        if elite.max_health != max_health:
            self._engine.combat.set_health(elite, elite.max_health * fraction)

    def max_health(self, elite: Elite) -> float:
        engine, cap = self._engine, self._engine.host_settings.limits.max_health
        players = engine.hooks.ask(hooks.health_scaling_players, elite) or 1
        players = min(max(players, 1), MAX_LEVEL)
        health = elite_max_health(elite.level, elite.boss.health_multiplier, players, cap)
        if health >= cap:
            engine.display.log(f"{elite.boss.id} has reached the health cap of {cap:g}", "warning")
        return health

    def combat_mode(self, elite: Elite) -> CombatMode:
        first = elite.first_phase
        if first.scaled_combat:
            return CombatMode.SCALED
        if (
            first.normalized_combat
            or (elite.is_regional and self._engine.combat_settings.normalize_regional_bosses)
            or (elite.summoner and elite.summoner.combat_mode is CombatMode.NORMALIZED)
        ):
            return CombatMode.NORMALIZED
        return CombatMode.PLAIN

    def _powers_of(self, elite: Elite) -> list[PowerDefinition]:
        boss, known = elite.boss, self.known_powers
        listed = (e.power for e in boss.powers if self.on_difficulty(elite, e.difficulty_ids))
        powers = [known[p] for p in dict.fromkeys(listed) if p in known]
        return [boss.elite_script, *powers] if boss.elite_script else powers

    def on_difficulty(self, entity: Living, ids: tuple[str, ...] | None) -> bool:
        return (
            ids is None or self._engine.hooks.ask(hooks.is_on_difficulty, entity, ids) is not False
        )

    def _saddle(self, elite: Elite) -> None:
        engine, wanted = self._engine, elite.boss.mounted_entity or ""
        try:
            if wanted in engine.content.bosses:
                self._mount_boss(elite, engine.content.bosses[wanted])
            elif wanted in all_species():
                mount = engine.spawns.entity(wanted, elite.location, owner=elite)
                elite.mount = mount if isinstance(mount, Mob) else None
                engine.bodies.ride(elite, mount)
        except RefusedError as refusal:
            summons.report(engine, elite, "mountedEntity", refusal)

    def _mount_boss(self, elite: Elite, boss: BossDefinition) -> None:
        engine = self._engine
        with engine.nesting.event(f"spawning {boss.id}"):
            mount = self.build(boss, elite.location, None, elite)
            mount.is_mount = True
            self.spawn(mount)
        elite.mount = mount
        engine.clock.after(_MOUNTING_TICKS, lambda: engine.bodies.ride(elite, mount))

    def _enter(self, elite: Elite, boss: BossDefinition) -> None:
        """Places the blocks of the phase that it has reached, and starts that phase's timeout."""
        self._place_blocks(elite, boss.on_spawn_block_states)
        if boss.timeout > 0:
            escape = functools.partial(self._escape, elite, elite.phase)
            self._engine.clock.after(boss.timeout * _TICKS_PER_MINUTE, escape)

    def _escape(self, elite: Elite, from_phase: int) -> None:
        if elite.alive and elite.phase >= from_phase and not dragon.is_dying(elite):
            announcements.escaped(self._engine, elite)
            self._engine.spawns.remove(elite)

    def _place_blocks(self, elite: Elite, states: tuple[BlockState, ...]) -> None:
        for state in states:
            try:
                at = elite.spawn_point + state.offset
                self._engine.blocks.place(at, state.material, data=state.data, conjured=True)
            except RefusedError as refusal:
                summons.report(self._engine, elite, "block states", refusal)


def _spawn_effect(elite: Elite) -> EliteSpawned:
    return EliteSpawned(
        entity=elite.id,
        entity_type=elite.type,
        name=elite.name,
        location=elite.location,
        boss=elite.boss.id,
        level=elite.level,
        phase=elite.phase,
        health=elite.health,
        max_health=elite.max_health,
        summoner=elite.owner.id if elite.owner else None,
    )
