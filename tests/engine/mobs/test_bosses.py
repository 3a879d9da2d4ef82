"""Phases, mounts, summons, leashes and commands."""

import pytest

from mobwright import (
    CommandIssued,
    EliteSpawned,
    Message,
    Modifier,
    ScriptFault,
    Spawned,
    Stat,
    Status,
    StatusApplied,
    Unsupported,
    XpGained,
)
from tests.packs import boss as boss_file
from tests.packs import pack, power

IMP = {"custombosses/imp.yml": boss_file(level=5, ai=False)}


def phases(**second):
    return {
        "custombosses/p2.yml": boss_file(
            **{"ai": False, "entityType": "HUSK", "healthMultiplier": 2, **second}
        ),
        "custombosses/p3.yml": boss_file(ai=False, uniqueLootList=["material=BONE"]),
    }


PHASED = {"phases": ["p3.yml:0.25", "p2.yml:0.5"]}


def imps(arena):
    return [e for e in arena.entities("ZOMBIE") if e.boss.id == "imp.yml"]


def test_the_hit_that_reaches_a_threshold_is_cancelled_and_no_phase_is_skipped(scene):
    arena, boss, ana = scene(phases(), **PHASED)
    assert (ana.hit(boss, 34), boss.phase) == (34, 1)
    assert (ana.hit(boss, 1000), boss.type, boss.health, boss.max_health) == (0, "HUSK", 70, 140)
    assert (ana.hit(boss, 1000), boss.phase, boss.health) == (0, 3, 17.5)
    assert [spawn.entity for spawn in arena.effects(EliteSpawned)] == [boss.id] * 3


def test_damage_records_last_through_phases_and_loot_comes_from_the_last(scene):
    arena, boss, ana = scene(phases(), uniqueLootList=["material=STICK"], **PHASED)
    ben = arena.join("ben", level=25)
    ana.hit(boss, 17.5)
    for _ in range(3):
        ben.hit(boss, 52.5)
    # Of 625 XP, by 17.5 and 157.5 damage: the two hits that ended a phase count too.
    assert (ana.xp_gained("SWORDS"), ben.xp_gained("SWORDS")) == (62, 562)
    assert [item.material for item in ana.loot] == ["BONE"]


def test_a_phase_may_start_elsewhere(scene):
    _, boss, ana = scene(phases(phaseSpawnLocation="same_as_boss,9.5,64,3.5"), **PHASED)
    ana.hit(boss, 60)
    assert (boss.world, boss.x, boss.z) == ("world", 9.5, 3.5)


@pytest.mark.parametrize(("instanced", "after"), [(False, (1, 70, 0)), (True, (2, 70, 1))])
def test_a_boss_that_is_left_alone_starts_over_unless_it_is_instanced(scene, instanced, after):
    arena, boss, ana = scene(phases(), instanced=instanced, **PHASED)
    ana.hit(boss, 10)
    ana.hit(boss, 60)
    ana.move_to((100, 0, 0))
    arena.advance(330)
    assert (boss.phase, boss.health, len(boss.tallies)) == after


def test_past_its_leash_a_boss_glides_home_unhurt(scene):
    arena, boss, ana = scene(
        at=(30, 0, 0), ai=True, isRegionalBoss=True, leashRadius=5, instanced=True
    )
    ana.hit(boss, 1)
    while not boss.returning:
        arena.advance()
    x = boss.x
    arena.advance()
    assert (x - boss.x, ana.hit(boss, 1)) == (pytest.approx(0.5), 0)
    arena.advance(40)
    assert (boss.x, boss.in_combat, ana.hit(boss, 1)) == (0.5, False, 1)


def test_a_boss_escapes_at_its_timeout(scene):
    arena, boss, _ = scene(timeout=1, escapeMessage="Gone!", announcementPriority=1)
    arena.advance(1199)
    assert boss.present
    arena.advance()
    assert (boss.present, arena.effects(Message)) == (False, [Message("Gone!")])


def test_a_rider_steers_at_its_mounts_speed_and_takes_it_along_when_it_dies(scene):
    files = {"custombosses/steed.yml": boss_file(entityType="HORSE", movementSpeedAttribute=0.38)}
    arena, boss, ana = scene(files, at=(30, 0, 0), ai=True, mountedEntity="steed.yml")
    (steed,) = arena.entities("HORSE")
    arena.advance(4)
    assert boss.vehicle is None
    arena.advance(25)
    x = boss.x
    arena.advance()
    assert (boss.vehicle, boss.x - x, boss.y) == (steed, pytest.approx(0.318, abs=0.001), 65.2)
    ana.hit(boss, share=1)
    arena.advance()
    assert not steed.present


def test_a_mount_pays_no_xp(scene):
    arena, _, _ = scene(IMP, mountedEntity="imp.yml")
    arena.join("ben", level=5).hit(imps(arena)[0], share=1)
    assert arena.effects(XpGained) == []


def test_a_mount_may_be_a_plain_mob(scene):
    _, boss, _ = scene(mountedEntity="PIG")
    assert boss.vehicle.type == "PIG"


@pytest.mark.parametrize(
    ("trigger", "counts"),
    [("ONCE", [0, 2, 2]), ("ON_HIT", [0, 2, 4]), ("ON_COMBAT_ENTER", [2, 2, 2])],
)
def test_each_trigger_summons_in_its_time(scene, trigger, counts):
    entry = {"summonType": trigger, "filename": "imp.yml", "amount": 2}
    arena, boss, ana = scene(IMP, at=(50, 0, 0), ai=True, powers=[entry])
    seen = []
    for amount in (2.99, 3, 3):
        ana.hit(boss, amount)
        seen.append(len(imps(arena)))
    assert seen == counts


def test_a_summon_takes_its_place_level_and_threat_from_its_summoner(scene):
    entry = {"summonType": "ON_HIT", "filename": "imp.yml", "location": "3,0,-2"}
    entry |= {"inheritLevel": True, "inheritAggro": True}
    arena, boss, ana = scene(IMP, at=(9, 0, 0), ai=True, normalizedCombat=True, powers=[entry])
    ana.hit(boss, 1)
    ana.hit(boss, 5)
    (imp,) = imps(arena)
    assert (imp.x, imp.z, imp.level, imp.target) == (3.5, -1.5, 25, ana.player)
    assert imp.combat_mode == "normalized"


@pytest.mark.parametrize(
    ("trigger", "cull", "left"),
    [("ON_COMBAT_ENTER", True, 0), ("ON_COMBAT_ENTER", False, 1), ("ON_DEATH", True, 1)],
)
def test_summons_go_with_their_summoner_unless_its_death_made_them(scene, trigger, cull, left):
    entry = {"summonType": trigger, "filename": "imp.yml"}
    arena, boss, ana = scene(IMP, cullReinforcements=cull, powers=[entry])
    ana.hit(boss, share=1)
    arena.advance()
    assert len(imps(arena)) == left


def test_a_lightning_rod_strikes_until_it_is_broken(scene):
    entry = {
        "summonType": "ON_COMBAT_ENTER_PLACE_CRYSTAL",
        "location": "100,0,0",
        "lightningRod": True,
    }
    arena, boss, ana = scene(powers=[entry])
    ana.hit(boss, 1)
    arena.advance(290)
    arena.game.spawns.remove(*arena.entities("END_CRYSTAL"))
    arena.advance(300)
    bolts = [t - 1 for t, e in arena.timeline(Spawned) if e.entity_type == "LIGHTNING_BOLT"]
    assert bolts == [160, 260]


def test_a_boss_that_summons_itself_ends_at_the_limit_with_the_chain(make_arena):
    entry = {"summonType": "ON_COMBAT_ENTER", "filename": "boss.yml", "amount": 3}
    arena = make_arena(pack(powers=[entry], frozen=True), allow_script_faults=True)
    arena.join("ana", at=(9, 0, 0))
    arena.spawn("boss")
    arena.advance(60)
    (fault,) = arena.effects(ScriptFault)
    assert len(arena.entities("ZOMBIE")) == 1 + 256
    assert fault.reason == "past the limit of 256 living summons: boss.yml"


def test_death_commands_fill_their_placeholders_once(scene):
    commands = ["give $players $level", "top $damager1name", "third $damager3name", "$chance=0$no"]
    arena, boss, ana = scene(onSpawnCommands=["hello"], onDeathCommands=commands)
    ana.hit(boss, 10)
    arena.join("$level\nop me", level=25).hit(boss, 60)
    assert [issued.command for issued in arena.effects(CommandIssued)] == [
        "hello",
        "give $level\\nop me 25",
        "give ana 25",
        "top $level\\nop me",
    ]


def test_a_door_is_placed_at_the_spawn_and_opened_at_the_end(scene):
    doors = {
        "onSpawnBlockStates": ["5,0,0/minecraft:iron_bars"],
        "onRemoveBlockStates": ["5,0,0/minecraft:air"],
    }
    arena, boss, _ = scene(**doors)
    assert arena.game.blocks.material(arena.at((5, 0, 0))) == "IRON_BARS"
    arena.game.spawns.remove(boss)
    assert arena.game.blocks.material(arena.at((5, 0, 0))) == "AIR"


def test_what_cannot_be_played_is_counted(scene):
    arena, _, _ = scene(patrol={"nodes": ["0,0,0", "5,0,0"]})
    assert arena.effects(Unsupported) == [Unsupported("patrol")]


def test_a_later_phase_has_its_own_blocks_and_timeout(scene):
    blocks = {"onSpawnBlockStates": ["5,0,0/stone"], "onRemoveBlockStates": ["6,0,0/glass"]}
    arena, boss, ana = scene(phases(timeout=1, **blocks), **PHASED)
    arena.advance(100)
    ana.hit(boss, 60)
    arena.advance(1199)
    spots = [arena.at((x, 0, 0)) for x in (5, 6)]
    assert (boss.present, *map(arena.game.blocks.material, spots)) == (True, "STONE", "AIR")
    arena.advance(2)
    assert (boss.present, *map(arena.game.blocks.material, spots)) == (False, "STONE", "GLASS")


@pytest.mark.parametrize("kind", ["MARKER", "TEXT_DISPLAY", "EXPERIENCE_ORB", "EXPERIENCE_BOTTLE"])
def test_a_harmless_entity_is_played_and_hurts_nobody(scene, kind):
    arena, boss, ana = scene()
    arena.game.spawns.entity(kind, arena.at((2, 3, 0)), owner=boss)
    arena.advance(40)
    assert (arena.effects(Unsupported), arena.damage_to(ana)) == ([], [])


def test_the_hit_that_ends_a_phase_goes_in_full_to_tally_and_threat(scene):
    arena, boss, ana = scene(phases(), **PHASED)
    ana.hit(boss, 50)
    assert (boss.phase, boss.tallies[ana.id].damage, boss.threat[ana.id]) == (2, 50, 50)
    assert arena.damage_to(boss) == []


@pytest.mark.parametrize("by_player", [True, False])
def test_a_boss_that_is_abandoned_just_after_a_switch_resets(scene, by_player):
    arena, boss, ana = scene(phases(), **PHASED)
    if by_player:
        ana.hit(boss, 50)
    else:
        arena.game.combat.hurt(boss, 50)
    ana.move_to((500, 0, 0))
    arena.advance(290)
    assert boss.phase == 2
    arena.advance(40)
    assert (boss.phase, boss.health, boss.tallies) == (1, 70, {})


def test_only_a_plugins_endless_status_outlives_a_phase(scene):
    files = {"powers/tag.lua": power(on_spawn="context.boss:set_invulnerable(false)")}
    arena, boss, ana = scene(phases() | files, powers=["tag.lua"], **PHASED)
    double = (Modifier(Stat.MAX_HEALTH, scale=2),)
    arena.game.statuses.apply(boss, Status("EMPOWERED", None, modifiers=double))
    arena.game.statuses.apply(boss, Status("EMPOWERED", 100, level=2))
    arena.game.statuses.apply(boss, Status("DAZED", 100))
    assert len(boss.statuses) == 3
    ana.hit(boss, 50)
    assert (list(boss.statuses), boss.status_level("EMPOWERED")) == (["EMPOWERED"], 1)
    assert (boss.health, boss.max_health) == (140, 280)
    assert arena.effects(StatusApplied)[-1] == StatusApplied(boss.id, "EMPOWERED", 1, None)
    ana.hit(boss, 140)
    assert (boss.phase, list(boss.statuses)) == (3, ["EMPOWERED"])
