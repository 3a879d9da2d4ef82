"""A boss against one player of each level in gear of each level, by the formulas alone."""

import math
from array import array
from collections.abc import Iterator, Sequence

import attrs

import mobwright._core as _core
from mobwright.arena.bots.party import Member
from mobwright.engine.engine import Engine
from mobwright.hookspecs import rewards
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.items import gear
from mobwright.model.persistence.records import Profile
from mobwright.model.protocol.inputs import DEFAULT_SPAWN, PlayerInfo
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import CombatMode, Elite

_SWORD = Member("", 1).equipment.main_hand
_ROUNDING = 1e-12


@attrs.frozen
class Row:
    """One player level. Each list has an entry for each gear level; None stands for never."""

    player_level: int
    boss_level: int
    hits_to_kill: list[int | None]
    hits_to_die: list[int | None]
    """Under the phase that strikes hardest."""
    gear_barred: list[bool]
    """Such gear counts as the plain item."""
    xp_per_kill: int
    kills_to_next_level: int | None
    """Of the weapon's skill."""


@attrs.frozen
class _Fighter:
    """A player as the plugins have made them."""

    sword_skill: int
    armor_skill: int
    weapon_level: int
    armor_levels: int
    skill_health: float
    guarded_health: float
    health: float
    barred: bool


@attrs.frozen
class _Phase:
    elite: Elite
    max_health: float
    share: float
    """Of `max_health`, what must be taken in this phase."""


def balance(
    engine: Engine,
    boss: BossDefinition,
    level: int | None,
    player_levels: Sequence[int],
    gear_levels: Sequence[int],
) -> list[Row]:
    """The player has a bot's stock gear. A `dynamic` boss with no `level` is of the player's."""
    width = len(gear_levels)
    fighters = [each for it in player_levels for each in _fighters(engine, it, gear_levels)]
    fights = [list(_phases(engine, boss, level, it)) for it in player_levels]
    to_kill, to_die = [0.0] * len(fighters), [math.inf] * len(fighters)
    for phase_by_row in zip(*fights, strict=True):
        phases = [phase for phase in phase_by_row for _ in gear_levels]
        hits, strikes = _hits(engine, fighters, phases), _strikes(engine, fighters, phases)
        for cell, (fighter, phase) in enumerate(zip(fighters, phases, strict=True)):
            to_kill[cell] += _hits_for(phase.share * phase.max_health, hits[cell])
            to_die[cell] = min(to_die[cell], _hits_for(fighter.health, strikes[cell]))
    xp = _xp(engine, player_levels, [fight[-1].elite for fight in fights])

    def row(place: int) -> Row:
        cells, player_level = slice(place * width, (place + 1) * width), player_levels[place]
        return Row(
            player_level=player_level,
            boss_level=fights[place][0].elite.level,
            hits_to_kill=list(map(_whole, to_kill[cells])),
            hits_to_die=list(map(_whole, to_die[cells])),
            gear_barred=[fighter.barred for fighter in fighters[cells]],
            xp_per_kill=xp[place],
            kills_to_next_level=_whole(_hits_for(_core.xp_to_next_level(player_level), xp[place])),
        )

    return [row(place) for place in range(len(player_levels))]


def _fighters(engine: Engine, level: int, gear_levels: Sequence[int]) -> Iterator[_Fighter]:
    players = engine.game.players
    engine.arrivals.join(PlayerInfo("player", base_level=level), Profile())
    (player,) = engine.world.players()
    for gear_level in gear_levels:
        player.equipment = Member("player", level, gear_level=gear_level).equipment
        players.refresh(player)
        yield _Fighter(
            sword_skill=players.skill_level(player, Skill.SWORDS),
            armor_skill=players.skill_level(player, Skill.ARMOR),
            weapon_level=gear.weapon_level(player.gear.main_hand),
            armor_levels=sum(map(gear.armor_level, player.gear.armor)),
            skill_health=player.skill_health,
            guarded_health=player.guarded_health,
            health=player.max_health,
            barred=any(item.level is None for item in player.gear),
        )
    engine.arrivals.leave(player)


def _phases(
    engine: Engine, first: BossDefinition, chosen_level: int | None, player_level: int
) -> Iterator[_Phase]:
    """The hit that ends a phase leaves the next at just its threshold, whatever its size."""
    chosen_level = chosen_level or (None if first.level else player_level)
    bosses = first, *(engine.context.content.bosses[phase.boss] for phase in first.phases)
    marks, level = (1.0, *(phase.fraction for phase in first.phases), 0.0), 1
    for place, boss in enumerate(bosses):
        level = chosen_level or boss.level or level
        elite = engine.bosses.build(first, DEFAULT_SPAWN, level, None)
        elite.boss, elite.combat_mode = boss, engine.bosses.combat_mode(elite)
        yield _Phase(elite, engine.bosses.max_health(elite), marks[place] - marks[place + 1])


def _hits(engine: Engine, fighters: list[_Fighter], phases: list[_Phase]) -> Sequence[float]:
    boss, mode = phases[0].elite.boss, phases[0].elite.combat_mode
    assert _SWORD
    damage = _core.hit_damage_batch(
        array("d", (it.sword_skill for it in fighters)),
        array("d", (it.weapon_level for it in fighters)),
        array("d", (it.elite.level for it in phases)),
        array("d", (it.max_health for it in phases)) if mode is CombatMode.SCALED else None,
        gear.attack_speed(_SWORD),
        gear.is_heavy(_SWORD),
        boss.health_multiplier,
        engine.context.host_settings.limits.max_health,
        boss.damage_modifiers.get(_SWORD.material, 1.0),
        engine.context.combat_settings.to_elite(mode),
    )
    return array("d", damage)


def _strikes(engine: Engine, fighters: list[_Fighter], phases: list[_Phase]) -> Sequence[float]:
    boss, mode = phases[0].elite.boss, phases[0].elite.combat_mode
    skills = array("d", (it.armor_skill for it in fighters))
    damage = _core.strike_damage_batch(
        skills,
        array("d", (it.armor_levels for it in fighters)),
        array("d", (it.skill_health for it in fighters)),
        array("d", (it.guarded_health for it in fighters)),
        skills if mode is CombatMode.SCALED else array("d", (it.elite.level for it in phases)),
        boss.damage_multiplier,
        engine.context.combat_settings.to_player(mode),
    )
    return array("d", damage)


def _xp(engine: Engine, player_levels: Sequence[int], slain: list[Elite]) -> Sequence[int]:
    terms = engine.context.hooks.ask(rewards.skill_xp_terms, slain[0])
    if terms is None:
        return [0] * len(slain)
    amounts = _core.xp_for_kill_batch(
        array("I", player_levels),
        array("I", (elite.level for elite in slain)),
        terms.health_multiplier,
        terms.damage_multiplier,
        terms.level_window,
    )
    return array("q", amounts)


def _hits_for(health: float, damage: float) -> float:
    blows = health / damage * (1 - _ROUNDING) if damage else math.inf
    return max(1, math.ceil(blows)) if math.isfinite(blows) else math.inf


def _whole(blows: float) -> int | None:
    return int(blows) if math.isfinite(blows) else None
