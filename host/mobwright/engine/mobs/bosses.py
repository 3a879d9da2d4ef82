"""The life of a boss: its spawn, its phases, its mount and its end."""

import functools
from collections.abc import Mapping, Sequence

import attrs

from mobwright._core import elite_max_health
from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.combat.triggers import Triggers
from mobwright.engine.mobs.announcements import Announcements, display_name
from mobwright.engine.mobs.attributes import Attributes
from mobwright.engine.mobs.dynamic_levels import DynamicLevels
from mobwright.engine.mobs.unsupported import gaps_in_fight
from mobwright.engine.world import dragon
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.spawning import Population
from mobwright.hookspecs import combat as hooks
from mobwright.model.definitions.bosses import BOSS_WORLD, BlockState, BossDefinition
from mobwright.model.definitions.powers import PowerDefinition
from mobwright.model.limits import MAX_LEVEL, RefusedError
from mobwright.model.protocol.effects import EliteSpawned, HealthSet, LevelChanged, ScriptFault
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.events import Cancellable
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.entities import CombatMode, Elite
from mobwright.model.world.geometry import Location
from mobwright.model.world.species import all_species
from mobwright.model.world.statuses import Stat, Status

_TICKS_PER_MINUTE = 1200
_MOUNTING_TICKS = 5
_PHASE_GRACE_TICKS = 300


class Bosses(Part):
    _queries: Queries
    _world: World
    _bodies: Bodies
    _blocks: Blocks
    _population: Population
    _triggers: Triggers
    _statuses: Statuses
    _combat: Combat
    _attributes: Attributes
    _announcements: Announcements
    _dynamic_levels: DynamicLevels
    known_powers: Mapping[str, PowerDefinition] = attrs.Factory(
        lambda self: self._context.content.powers, takes_self=True
    )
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
        serial = self._world.next_serial()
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
            level=level or boss.level or self._dynamic_levels.at_spawn(at, owner),
            chosen_level=level,
            owner=owner,
        )
        elite.x, elite.y, elite.z, elite.yaw, elite.pitch = at.x, at.y, at.z, at.yaw, at.pitch
        return elite

    def spawn(self, elite: Elite, *, follows: bool = False, silent: bool = False) -> None:
        boss = elite.boss
        self._population.admit(elite, follows=follows)
        self._enter(elite, boss)
        self._give_body(elite, boss, 1.0, silent=silent)
        if elite.alive:
            self._hooks.tell(hooks.after_elite_spawn, elite)

    def next_phase(self, elite: Elite) -> None:
        phase = elite.phases_left[0]
        boss = self._context.content.bosses[phase.boss]
        elite.phases_left = elite.phases_left[1:]
        place = boss.phase_spawn_location
        if place and (place.world == BOSS_WORLD or not self._world.exists(place.world)):
            place = place.in_world(elite.world)
        if self._become(elite, boss, phase.fraction, place):
            self._enter(elite, boss)
            self._announce_phase(elite)

    def reset(self, elite: Elite) -> None:
        """The full heal of a boss that has been left alone."""
        regenerates = self._context.combat_settings.regenerate_custom_boss_health_on_combat_end
        if elite.first_phase.instanced or not regenerates or not elite.alive:
            return
        heal = Cancellable()
        self._triggers.fire(elite, Trigger.HEAL, event=heal)
        if heal.cancelled or not elite.alive:
            return
        elite.tallies.clear()
        elite.threat.clear()
        if elite.phases_left != elite.first_phase.phases:
            elite.phases_left = elite.first_phase.phases
            if self._become(elite, elite.first_phase, 1.0, elite.spawn_point):
                self._announce_phase(elite)
        else:
            self._combat.set_health(elite, elite.max_health)

    def reload(self, elite: Elite, first: BossDefinition, present: BossDefinition) -> None:
        """Gives it a body from its reloaded files, in the same phase and as hurt as it was."""
        elite.phases_left, elite.first_phase = first.phases[elite.phase - 1 :], first
        self._become(elite, present, elite.health / elite.max_health, None)

    def rescale(self, elite: Elite, *, fill: bool = True) -> None:
        """Sizes its health anew, for its level and the players that there are now."""
        elite.base_stats[Stat.MAX_HEALTH] = self.max_health(elite)
        self._statuses.recompute(elite)
        if fill and elite.health != elite.max_health:
            elite.health = elite.max_health
            self._emit(HealthSet(elite.id, elite.health, elite.max_health))

    def follow_players(self) -> None:
        for elite, level in self._dynamic_levels.outdated():
            elite.level, elite.name = level, display_name(elite.boss.name, level)
            self._emit(LevelChanged(elite.id, level, elite.name))
            self.rescale(elite, fill=elite.combat_mode is CombatMode.NORMALIZED)

    def leave_combat(self, elite: Elite) -> None:
        elite.target = elite.next_attack_tick = None
        if elite.in_combat:
            elite.in_combat = False
            self._announcements.run_commands(elite.boss.on_combat_leave_commands)
            self._triggers.fire(elite, Trigger.EXIT_COMBAT)
            self.cull(elite)

    def cull(self, elite: Elite) -> None:
        if elite.boss.cull_reinforcements:
            for follower in self._world.summons_of(elite):
                self._population.remove(follower)

    def removed(self, elite: Elite) -> None:
        self._remove_body(elite)
        self._world.followers.pop(elite, None)
        first, known = elite.first_phase, self._context.content.bosses
        later = (known.get(phase.boss) for phase in first.phases[: elite.phase - 1])
        for boss in (first, *filter(None, later)):
            self._place_blocks(elite, boss.on_remove_block_states)

    def report(
        self, elite: Elite, hook: str, refusal: RefusedError, line: int | None = None
    ) -> None:
        fault = ScriptFault(elite.boss.file, line, hook, str(refusal), elite.boss.id)
        self._display.script_fault(fault, once=True)

    def _become(
        self, elite: Elite, boss: BossDefinition, fraction: float, place: Location | None
    ) -> bool:
        """Gives it a new body, and returns whether it has one after its powers have had a say."""
        body = elite.body_count
        self.leave_combat(elite)
        if not elite.alive or elite.body_count != body:
            return False
        self._remove_body(elite)
        self._population.dismount_all(elite)
        lasting = self._statuses.permanent_from_plugins(elite)
        self._statuses.clear_all(elite)
        if place:
            self._world.relocate(elite, place)
            elite.home = place
        elite.level = elite.chosen_level or boss.level or elite.level
        elite.calm_from_tick = self._clock.tick + _PHASE_GRACE_TICKS
        self._give_body(elite, boss, fraction, lasting)
        return elite.alive

    def _announce_phase(self, elite: Elite) -> None:
        self._triggers.fire(elite, Trigger.PHASE_SWITCH)
        self._hooks.tell(hooks.after_phase_switch, elite)

    def _remove_body(self, elite: Elite) -> None:
        self._context.powers.detach(elite)
        self.cull(elite)
        if elite.mount:
            self._population.remove(elite.mount)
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
        self._attributes.apply_boss_file(elite, boss)
        elite.body_count += 1
        elite.name = display_name(boss.name, elite.level)
        elite.combat_mode = self.combat_mode(elite)
        elite.immune_until_tick, elite.returning = 0, False
        elite.summoned_once.clear()
        elite.max_health = elite.base_stats[Stat.MAX_HEALTH] = self.max_health(elite)
        elite.health = elite.max_health * fraction
        self._statuses.recompute(elite)
        self._emit(_spawn_effect(elite))
        self._carry_over(elite, statuses, fraction)
        for gap in gaps_in_fight(boss):
            self._display.unsupported(gap.what)
        self._context.powers.attach(elite, self._powers_of(elite))
        spawn = Cancellable()
        self._triggers.fire(elite, Trigger.SPAWN, event=spawn)
        if spawn.cancelled:
            self._population.remove(elite)
        elif elite.alive:
            self._announcements.spawned(elite, silent=silent)
            self._spawn_mount(elite)

    def _carry_over(self, elite: Elite, statuses: Sequence[Status], fraction: float) -> None:
        max_health = elite.max_health
        for status in statuses:
            self._statuses.restore(elite, status)
        if elite.max_health != max_health:
            self._combat.set_health(elite, elite.max_health * fraction)

    def max_health(self, elite: Elite) -> float:
        cap = self._context.host_settings.limits.max_health
        players = self._hooks.ask(hooks.health_scaling_players, elite) or 1
        players = min(max(players, 1), MAX_LEVEL)
        health = elite_max_health(elite.level, elite.boss.health_multiplier, players, cap)
        if health >= cap:
            self._display.log(f"{elite.boss.id} has reached the health cap of {cap:g}", "warning")
        return health

    def combat_mode(self, elite: Elite) -> CombatMode:
        first = elite.first_phase
        if first.scaled_combat:
            return CombatMode.SCALED
        if (
            first.normalized_combat
            or (elite.is_regional and self._context.combat_settings.normalize_regional_bosses)
            or (elite.summoner and elite.summoner.combat_mode is CombatMode.NORMALIZED)
        ):
            return CombatMode.NORMALIZED
        return CombatMode.PLAIN

    def _powers_of(self, elite: Elite) -> list[PowerDefinition]:
        boss, known = elite.boss, self.known_powers
        listed = (
            e.power for e in boss.powers if self._queries.on_difficulty(elite, e.difficulty_ids)
        )
        powers = [known[p] for p in dict.fromkeys(listed) if p in known]
        return [boss.elite_script, *powers] if boss.elite_script else powers

    def _spawn_mount(self, elite: Elite) -> None:
        wanted = elite.boss.mounted_entity or ""
        try:
            if wanted in self._context.content.bosses:
                self._mount_boss(elite, self._context.content.bosses[wanted])
            elif wanted in all_species():
                elite.mount = self._attributes.spawn_plain(wanted, elite.location, elite)
                self._bodies.ride(elite, elite.mount)
        except RefusedError as refusal:
            self.report(elite, "mountedEntity", refusal)

    def _mount_boss(self, elite: Elite, boss: BossDefinition) -> None:
        with self._nesting.event(f"spawning {boss.id}"):
            mount = self.build(boss, elite.location, None, elite)
            mount.is_mount = True
            self.spawn(mount)
        elite.mount = mount
        self._clock.after(_MOUNTING_TICKS, lambda: self._bodies.ride(elite, mount))

    def _enter(self, elite: Elite, boss: BossDefinition) -> None:
        """Places the blocks of the phase that it has reached, and starts that phase's timeout."""
        self._place_blocks(elite, boss.on_spawn_block_states)
        if boss.timeout > 0:
            escape = functools.partial(self._escape, elite, elite.phase)
            self._clock.after(boss.timeout * _TICKS_PER_MINUTE, escape)

    def _escape(self, elite: Elite, from_phase: int) -> None:
        if elite.alive and elite.phase >= from_phase and not dragon.is_dying(elite):
            self._announcements.escaped(elite)
            self._population.remove(elite)

    def _place_blocks(self, elite: Elite, states: tuple[BlockState, ...]) -> None:
        for state in states:
            try:
                at = elite.spawn_point + state.offset
                self._blocks.place(at, state.material, data=state.data, conjured=True)
            except RefusedError as refusal:
                self.report(elite, "block states", refusal)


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
