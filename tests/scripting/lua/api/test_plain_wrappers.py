"""The wrappers that the x, y, z methods of `context.world` return."""

import pytest

from mobwright import Spawned

CAST = """local it, ana = world:get_entity(boss.uuid), world:get_entity(player.uuid)
    local pig, item = world:spawn_entity('PIG', 0.5, 64, 5), world:drop_item(9, 70, 9, 'apple', 3)
    """
KEYS = {"name": "Grim", "healthMultiplier": 2, "damageMultiplier": 3, "customModel": "golem"}


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ("it, ana, pig, item, it.uuid == context.event.entity.uuid", "zombie player pig item true"),
        ("pig.is_valid, pig.is_dead, pig.is_alive, item.is_alive", "true false true nil"),
        ("pig.current_location, pig.current_location.add, pig.world", "0.5,64,5 nil world"),
        ("ana.is_player, it.is_hostile, it.is_passive, pig.is_passive", "true true false true"),
        ("it.is_elite, it.is_custom_boss, it.is_significant_boss", "true true true"),
        ("pig.is_elite, pig.is_custom_boss, pig.is_significant_boss", "false false false"),
        ("it.elite.level, it.elite.name, it.elite.is_custom_boss, pig.elite", "25 Grim true nil"),
        ("it.elite.health, it.elite.max_health", "140 140"),
        ("it.elite.health_multiplier, it.elite.damage_multiplier", "2 3"),
        ("it.is_modeled, it.is_prop, it.model.model_id, pig.model", "true false golem nil"),
        ("pig.name, pig.health, pig.maximum_health, pig:get_scale()", "Pig 10 10 1"),
        ("ana.game_mode, pig.game_mode", "survival nil"),
        ("ana:get_eye_location(), ana:get_look_direction()", "2.5,65.62,0.5 -1,0,0"),
        ("ana:get_held_item().type, ana:get_held_item().amount", "diamond_sword 1"),
        ("ana:has_item('iron_boots'), ana:has_item('iron_boots', 2)", "true false"),
        ("ana:get_target_entity(), ana:get_target_entity(1)", "zombie nil"),
        ("world:get_entity('nobody'), world:spawn_entity('nonsense', 0, 0, 0)", "nil nil"),
        ("world:get_nearby_entities(0.5, 64, 0.5, 2)", "[player,zombie]"),
        (
            "world:get_nearby_players(0.5, 64, 0.5, 2), world:get_nearby_players(0, 64, 0, 2)",
            "[player] []",
        ),
    ],
)
def test_queries(ask, values, told):
    assert ask(values, CAST, **KEYS) == told


@pytest.mark.parametrize(
    ("change", "values", "told"),
    [
        ("pig:damage(4)", "pig.health", "6"),
        (
            "pig:damage(40)",
            "pig.is_dead, pig.is_alive, world:get_entity(pig.uuid)",
            "true false nil",
        ),
        ("pig:set_invulnerable(true) pig:damage(4)", "pig.health", "10"),
        ("pig:teleport(at(7, 0, 0))", "pig.current_location", "7.5,64,0.5"),
        ("boss:teleport_to_location(pig)", "it.current_location", "0.5,64,5"),
        ("boss:face_direction_or_location(ana)", "it.current_location.yaw", "-90"),
        ("it:set_facing(-1, 0, 0)", "it.current_location.yaw", "90"),
        ("it:push(1, 0, 0) it:push(0, 2, 0)", "boss:get_velocity()", "1,2,0"),
        ("it:set_scale(2)", "it:get_scale(), boss:get_height()", "2 3.9"),
        ("pig:add_potion_effect('health_boost', 20, 1)", "pig.maximum_health", "18"),
        (
            "pig:add_potion_effect('health_boost', 20) pig:remove_potion_effect('health_boost')",
            "pig.maximum_health",
            "10",
        ),
        ("item:remove() it.elite:remove()", "item.is_valid, it.is_valid", "false false"),
        ("world:place_temporary_block(1, 65, 0, 'ice')", "ana:get_target_entity()", "nil"),
    ],
)
def test_changes_show_in_the_fields(ask, change, values, told):
    assert ask(values, f"{CAST} tell({values}) {change}") == told


def test_a_dropped_item_falls_unless_it_has_no_gravity(play):
    arena = play(f"{CAST} item:set_gravity(false) world:drop_item(9, 70, 9, 'apple')", 3).arena
    assert [item.y < 70 for item in arena.entities("ITEM")] == [False, True]
    assert arena.effects(Spawned)[1].looks == {"material": "APPLE", "amount": 3}


@pytest.mark.parametrize(
    "call", ["has_item('apple')", "consume_held_item()", "sleep(0, 64, 0)", "wake_up()"]
)
def test_inventories_and_beds_are_counted(play, call):
    assert play(f"{CAST} ana:{call}").unsupported == [f"lua.{call.partition('(')[0]}"]
