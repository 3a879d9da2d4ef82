"""An elite's strikes: which fade, which push, and what one does to another elite.

A matched strike is 13.6.
"""

import pytest

from mobwright import Cause, Item, Payload, Pushed, ShieldUsed, Slot, Vec, hookimpl
from tests.packs import boss as boss_file
from tests.packs import power

SLAP = {"Events": ["EliteMobDamagedByPlayerEvent"]}
SLAP["Actions"] = [{"action": "DAMAGE", "Target": {"targetType": "DIRECT_TARGET"}}]


def blast(arena, boss, kind, at, power):
    shot = arena.game.spawns.entity(kind, arena.at(at), owner=boss, payload=Payload(power=power))
    arena.game.spawns.detonate(shot)


@pytest.mark.parametrize("kind", ["FIREBALL", "WITHER_SKULL"])
@pytest.mark.parametrize("thrower", ["BLAZE", "ZOMBIE", "ENDER_DRAGON"])
def test_a_fireball_strikes_in_full_throughout_its_blast(scene, kind, thrower):
    arena, boss, ana = scene(at=(20, 0, 0), entityType=thrower)
    blast(arena, boss, kind, (25, 0.1, 0), 3)
    assert arena.damage_to(ana)[0].amount == pytest.approx(13.6)


@pytest.mark.parametrize(
    ("kind", "blocks", "power", "damage"),
    [
        ("FIREBALL", 3, 4, 13.6 * (1 - 3 / 4)),
        ("FIREBALL", 9, 4, 1),
        ("WITHER_SKULL", 9, 4, 13.6),
    ],
)
def test_a_ghasts_fireball_fades_with_the_distance_to_the_ghast(scene, kind, blocks, power, damage):
    arena, boss, ana = scene(at=(blocks, 0, 0), entityType="GHAST")
    blast(arena, boss, kind, (blocks, 0.1, 0), power)
    assert arena.damage_to(ana)[0].amount == pytest.approx(damage)


def test_a_ghasts_direct_hit_fades_too(scene):
    arena, boss, ana = scene(at=(9, 0, 0), entityType="GHAST")
    arena.game.spawns.entity("FIREBALL", arena.at((7, 1, 0)), velocity=Vec(1, 0, 0), owner=boss)
    arena.advance(3)
    assert [(it.cause, it.amount) for it in arena.damage_to(ana)] == [(Cause.PROJECTILE, 1)]


@pytest.mark.parametrize(("blocks", "damage"), [(1, 13.6 * 2 / 3), (5, 1)])
def test_a_creepers_script_fades_over_three_blocks(scene, blocks, damage):
    arena, boss, ana = scene(at=(blocks, 0, 0), entityType="CREEPER", eliteScript={"Slap": SLAP})
    ana.hit(boss, 1)
    assert arena.damage_to(ana)[0].amount == pytest.approx(damage)


def answering(body):
    files = {"powers/answer.lua": power(on_boss_damaged_by_player=body)}
    return {"files": files, "powers": ["answer.lua"]}


@pytest.mark.parametrize(
    "keys",
    [
        {"eliteScript": {"Slap": SLAP}},
        answering("context.player:deal_damage_from_boss(1)"),
        answering("context.player:deal_custom_damage(1)"),
    ],
)
def test_a_scripts_damage_pushes_once_and_adds_nothing_of_the_type(scene, keys):
    arena, boss, ana = scene(entityType="RAVAGER", **keys)
    ana.hit(boss, 1)
    assert arena.effects(Pushed) == [Pushed(ana.id, Vec(0.4, 0.4, 0))]


def test_sourceless_damage_and_damage_inside_hit_immunity_push_nobody(scene):
    body = "context.player:deal_damage(1) context.player:deal_custom_damage(2)"
    arena, boss, ana = scene(**answering(body))
    ana.hit(boss, 1)
    assert (len(arena.damage_to(ana)), arena.effects(Pushed)) == (2, [])


def test_a_blocked_strike_still_pushes(scene):
    arena, boss, ana = scene(eliteScript={"Slap": SLAP})
    ana.equip(Item("SHIELD"), Slot.OFF_HAND)
    arena.send(ShieldUsed(ana.id))
    arena.advance(5)
    ana.hit(boss, 1)
    assert (ana.health, len(arena.effects(Pushed))) == (pytest.approx(68 - 2.72), 1)


@pytest.mark.parametrize(
    ("keys", "files", "damage"),
    [
        ({}, {}, 5 + 25),
        ({"entityType": "IRON_GOLEM"}, {}, 15 + 25),
        ({"entityType": "VINDICATOR"}, {}, 19.5 + 25),
        ({"entityType": "COW"}, {}, 7),
        ({"normalizedCombat": True}, {}, 3 + 25),
        (
            {"normalizedCombat": True},
            {"MobCombatSettings.yml": "normalizedBaselineDamageV3: 9"},
            34,
        ),
        ({}, {"mobproperties/elite_zombie.yml": "baseDamageV2: 7"}, 7 + 25),
        ({}, {"mobproperties/mine.yml": "{entityType: ZOMBIE, baseDamageV2: 2}"}, 2 + 25),
        ({"entityType": "COW"}, {"mobproperties/elite_cow.yml": "baseDamageV2: 1"}, 1 + 25),
        ({"entityType": "RABBIT"}, {"mobproperties/elite_killer_bunny.yml": "baseDamageV2: 1"}, 26),
    ],
)
def test_an_elite_hits_another_for_its_baseline_plus_its_level(scene, keys, files, damage):
    golem = boss_file(entityType="IRON_GOLEM", ai=False)
    arena, boss, _ = scene({"custombosses/golem.yml": golem, **files}, **keys)
    assert arena.game.combat.strike(boss, arena.spawn("golem"), 7) == damage


@pytest.mark.parametrize(("cancels", "damage"), [(False, 30), (True, 0)])
def test_a_plugin_can_cancel_one_elites_hit_on_another_but_not_change_it(scene, cancels, damage):
    class Meddler:
        @hookimpl
        def before_other_damage(self, damage):
            damage.scale("meddling", 2)
            if cancels:
                damage.cancel()

    arena, boss, _ = scene(plugins=[Meddler])
    assert arena.game.combat.strike(boss, arena.spawn("boss")) == damage
