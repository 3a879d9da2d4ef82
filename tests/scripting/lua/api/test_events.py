"""`context.event`."""

import pytest

from mobwright import Item
from tests.packs import lua_pack, power
from tests.scripting.lua.api.conftest import MINION

SPAWN_MINION = "local minion = world:spawn_boss_at_location('minion', at(0, 0, 5))"


def test_a_hit_tells_who_dealt_what(ask):
    values = "e.damage_amount, e.damage_cause, e.damager, e.projectile, e.entity, e.spawn_reason"
    assert ask(values, "local e = context.event") == "1 ENTITY_ATTACK PLAYER nil ZOMBIE nil"


def test_the_damager_of_a_shot_is_the_arrow(stage):
    scene = stage("local e = context.event tell(e.damage_cause, e.damager, e.projectile)")
    scene.ana.equip(Item("BOW", level=1))
    scene.ana.shoot(scene.boss)
    scene.arena.advance(3)
    assert scene.told == ["PROJECTILE ARROW ARROW"]


def test_a_spawn_has_a_reason(ask):
    assert ask("context.state.spawn_event.spawn_reason") == "CUSTOM"


def test_changes_show_in_the_method_and_not_in_the_field(play):
    scene = play("""local e = context.event
        e.set_damage_amount(4) e:multiply_damage_amount(2.5)
        tell(e.damage_amount, e.get_damage_amount())""")
    assert (scene.told, scene.boss.health) == (["1 10"], 60)


def test_a_cancelled_hit_does_nothing(play):
    assert play("context.event.cancel_event()").boss.health == 70


def test_on_boss_damaged_cannot_change_the_amount(make_arena):
    arena = make_arena(lua_pack(power(on_boss_damaged="context.event.set_damage_amount(9)")))
    boss = arena.spawn("boss")
    assert arena.game.combat.hurt(boss, 2) == 2


def test_a_transfer_is_the_players_and_cannot_be_passed_on(make_arena):
    source = power(
        on_spawn="context.world:spawn_reinforcement_at_location('minion')",
        on_reinforcement_damaged_by_player="print(context.event.transfer_damage(context.boss, 3))",
        on_boss_damaged_by_player="""local minion = context.boss:get_nearby_elites(5)[1]
            print(context.event.is_damage_transfer, context.event.transfer_damage(minion, 1))""",
    )
    arena = make_arena(lua_pack(source, MINION))
    ana, boss = arena.join("ana"), arena.spawn("boss")
    (minion,) = arena.entities("HUSK")
    assert ana.hit(minion, 2) == 2
    assert arena.log == ["true\tfalse", "true"]
    assert (boss.health, boss.tallies[ana.id].damage, boss.immune_until_tick) == (67, 3, 0)


@pytest.mark.parametrize(
    ("first", "arguments"),
    [
        ("", "minion, 0"),
        ("", "boss, 1"),
        ("minion:deal_damage(1000)", "minion, 1"),
        ("context.event.cancel_event()", "minion, 1"),
    ],
)
def test_a_transfer_that_cannot_be_made_is_false(ask, first, arguments):
    assert ask(f"context.event.transfer_damage({arguments})", f"{SPAWN_MINION} {first}") == "false"


@pytest.mark.parametrize("arguments", ["minion, -1", "minion, 0/0", "player, 1"])
def test_a_transfer_that_makes_no_sense_is_an_error(ask, arguments):
    assert ask(f"(pcall(context.event.transfer_damage, {arguments}))", SPAWN_MINION) == "false"
