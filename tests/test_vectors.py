"""EliteMobs' own figures, row by row, through the real pipeline.

`pytest -m vectors --vectors DIR` checks any folder that has the same four files.
"""

import csv
import json
import math
import types

import pytest

from mobwright import (
    Attacked,
    Cause,
    Equipment,
    Item,
    Payload,
    Profile,
    Record,
    ShieldUsed,
    Skill,
    Vec,
    hookimpl,
    total_xp_for_level,
    xp_for_kill,
    xp_to_next_level,
)
from mobwright._core import base_health
from tests.conftest import SAMPLES
from tests.packs import pack

pytestmark = pytest.mark.vectors

ARMOR = ("helmet", "chestplate", "leggings", "boots")


def pytest_generate_tests(metafunc):
    """Each test is named for the file whose rows it takes."""
    folder = metafunc.config.getoption("vectors") or SAMPLES / "vectors"
    with (folder / f"{metafunc.function.__name__.removeprefix('test_')}.csv").open() as file:
        rows = [{key: parsed(text) for key, text in row.items()} for row in csv.DictReader(file)]
    lines = [f"line {number}" for number in range(2, len(rows) + 2)]
    metafunc.parametrize("row", [types.SimpleNamespace(**row) for row in rows], ids=lines)


def parsed(text):
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text


def close_to(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-9)


class StandIn:
    """Supplies what classes and dungeons would, and keeps the last damage."""

    def __init__(self, affinity=1.0, extra_health=0, players=1):
        self.affinity, self.extra_health, self.players = affinity, extra_health, players
        self.landed = {}

    @hookimpl
    def before_elite_hit(self, hit):
        hit.scale("affinity", self.affinity, order=400)

    @hookimpl
    def before_max_health(self, pool):
        pool.add_reserve(self.extra_health)

    @hookimpl
    def health_scaling_players(self):
        return self.players

    @hookimpl
    def after_damage(self, damage):
        self.landed[damage.victim] = damage


def settings(cap=math.inf, **combat):
    return {
        "mobwright.yml": "" if cap == math.inf else f"limits: {{maxHealth: {cap}}}",
        "MobCombatSettings.yml": json.dumps(combat),
        # The figures are for gear of any level, whatever the skill.
        "AdventurersGuild.yml": "skillBasedGearRestriction: false",
    }


def give_effects(arena, entity, **levels):
    for effect, level in levels.items():
        if level:
            arena.game.statuses.apply_potion(entity, effect, None, level - 1)


def test_boss_health(make_arena, row):
    files = pack(
        settings(row.health_cap), level=row.mob_level, healthMultiplier=row.health_multiplier
    )
    boss = make_arena(files, plugins=[StandIn(players=row.players)]).spawn("boss")
    assert base_health(row.mob_level, row.health_cap) == close_to(row.base_health)
    assert (boss.health, boss.max_health) == close_to((row.max_health, row.max_health))


def test_damage_dealt(make_arena, row):
    multiplier = (
        "scaledDamageToEliteMultiplier" if row.scaled_combat else "damageToEliteMobMultiplierV2"
    )
    combat = {multiplier: row.combat_multiplier, "maximumCriticalStrikeChance": 1}
    files = pack(
        settings(row.health_cap, **combat),
        ai=False,
        level=row.mob_level,
        healthMultiplier=row.health_multiplier,
        scaledCombat=bool(row.scaled_combat),
        damageModifiers=[f"material:{row.weapon},multiplier:{row.damage_modifier}"],
    )
    plugin = StandIn(affinity={"class": 1.1, "off_class": 0.8, "neutral": 1.0}[row.affinity])
    arena = make_arena(files, plugins=[plugin])
    weapon = None
    if row.weapon != "AIR" or row.smite_bane_level:
        smite = {"SMITE": row.smite_bane_level}
        weapon = Item(
            row.weapon, level=row.weapon_level, attack_speed=row.attack_speed, enchantments=smite
        )
    worn = {
        "SHARPNESS": row.sharpness_power_levels,
        "elitemobs:critical_strikes": 10 * row.critical,
    }
    equipment = Equipment(main_hand=weapon, helmet=Item("IRON_HELMET", enchantments=worn))
    ana = arena.join("ana", level=row.skill_level, equipment=equipment)
    give_effects(arena, ana.player, STRENGTH=row.strength_level, WEAKNESS=row.weakness_level)
    boss = ATTACKS[row.attack](arena, ana, row)
    assert plugin.landed[boss].raw == close_to(row.raw_damage)
    assert plugin.landed[boss].amount == close_to(row.damage)


def melee(arena, ana, row):
    swings = []
    if row.ticks_since_last_hit >= 0:
        post = arena.game.spawns.entity("ARMOR_STAND", arena.at((4.5, 0, 0)))
        swings.append(Attacked(ana.id, post.id))
    if row.ticks_since_last_hit > 0:
        arena.send(swings.pop())
        arena.advance(row.ticks_since_last_hit - 1)
    boss = arena.spawn("boss")
    arena.send(*swings, Attacked(ana.id, boss.id))
    return boss


def sweep(arena, ana, row):
    boss = arena.spawn("boss")
    ana.attack(arena.game.spawns.entity("ARMOR_STAND", arena.at((0, 0, 0.5))))
    return boss


def projectile(arena, ana, row):
    boss = arena.spawn("boss")
    arena.game.spawns.entity(
        "TRIDENT" if row.weapon == "TRIDENT" else "ARROW",
        arena.at((0.6, 1, 0)),
        velocity=Vec(-row.launch_speed, 0, 0),
        owner=ana.player,
        payload=Payload(weapon=ana.player.equipment.main_hand),
    )
    arena.advance(2)
    return boss


ATTACKS = {"melee": melee, "sweep": sweep, "projectile": projectile}
CAUSES = {
    "MELEE": Cause.ENTITY_ATTACK,
    "PROJECTILE": Cause.PROJECTILE,
    "EXPLOSION": Cause.ENTITY_EXPLOSION,
    "FIRE": Cause.FIRE,
    "OTHER": Cause.MAGIC,
}


def test_damage_taken(make_arena, row):
    multiplier = (
        "scaledDamageToPlayerMultiplier" if row.scaled_combat else "damageToPlayerMultiplierV2"
    )
    files = pack(
        settings(**{multiplier: row.combat_multiplier}),
        ai=False,
        level=row.mob_level,
        damageMultiplier=row.damage_multiplier,
        scaledCombat=bool(row.scaled_combat),
    )
    plugin = StandIn(extra_health=30 * row.advanced_health)
    arena = make_arena(files, plugins=[plugin])
    levels = {piece: getattr(row, f"{piece}_level") for piece in ARMOR}
    armor = {piece: Item(f"IRON_{piece.upper()}", level=n) for piece, n in levels.items() if n}
    kinds = ("protection", "projectile_protection", "blast_protection", "fire_protection")
    shield = Item("SHIELD", enchantments={k.upper(): getattr(row, f"{k}_levels") for k in kinds})
    ana = arena.join(
        "ana", level=row.armor_skill_level, equipment=Equipment(off_hand=shield, **armor)
    )
    boss = arena.spawn("boss")
    give_effects(arena, boss, STRENGTH=row.mob_strength_level, WEAKNESS=row.mob_weakness_level)
    give_effects(arena, ana.player, RESISTANCE=row.resistance_level)
    arena.send(ShieldUsed(ana.id, raised=bool(row.blocking)))
    arena.advance(5)
    cause = CAUSES[row.damage_type]
    arena.game.combat.strike(boss, ana.player, multiplier=row.power_multiplier, cause=cause)
    strike = plugin.landed[ana.player]
    assert ana.player.max_health == row.player_max_health
    assert (strike.gear_score, strike.amount) == close_to((row.gear_score, row.damage))


def test_xp(make_arena, row):
    files = pack(
        ai=False,
        level=row.mob_level,
        healthMultiplier=row.health_multiplier,
        damageMultiplier=row.damage_multiplier,
    )
    arena = make_arena(files)
    totals = {
        "SWORDS": row.total_xp,
        "BOWS": total_xp_for_level(row.other_weapon_level),
        "ARMOR": total_xp_for_level(row.armor_level),
    }
    ana = arena.join("ana", profile=Profile({"skills": Record(1, {"totals": totals})}))
    ben, boss, players = arena.join("ben"), arena.spawn("boss"), arena.game.players
    level = players.skill_level(ana.player, Skill.SWORDS)
    assert (level, players.combat_level(ana.player)) == (row.skill_level, row.combat_level)
    assert row.total_xp - total_xp_for_level(level) == row.xp_into_level
    assert xp_to_next_level(level) == row.xp_to_next

    # A power of two keeps the two players' shares exact, and leaves the kill to the fire.
    unit = 2.0 ** math.floor(math.log2(boss.health / row.total_damage / 2))
    ana.hit(boss, row.player_damage * unit)
    ben.hit(boss, (row.total_damage - row.player_damage) * unit)
    arena.game.combat.hurt(boss, boss.health, Cause.FIRE)
    assert (ana.xp_gained("SWORDS"), ana.xp_gained("ARMOR")) == (row.weapon_xp, row.armor_xp)
    assert players.skill_level(ana.player, Skill.SWORDS) == row.skill_level_after
    effective, _, _ = xp_for_kill(row.mob_level, 1, 1, row.combat_level, 1, 1, 1, 1, True)
    assert effective == row.effective_mob_level
