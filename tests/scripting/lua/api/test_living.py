"""The wrapper of a living entity."""

import pytest

from mobwright import Cause, Equipment, Item, ItemWorn, Location, Slot, StatusApplied, Vec
from tests.packs import power

PIG = "local pig = world:spawn_entity_at_location('pig', at(0, 0, 5))"


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ("player.name, player.entity_type, pig.name, pig.entity_type", "ana PLAYER Pig PIG"),
        (
            "player.is_player, boss.is_player, player.is_elite, boss.is_elite",
            "true false false true",
        ),
        ("boss.is_monster, pig.is_monster, player.is_monster", "true false false"),
        ("pig.is_mount, pig.is_valid, pig:is_valid(), pig:is_alive()", "false true true true"),
        (
            "pig.health, pig.maximum_health, pig:get_health(), pig:get_maximum_health()",
            "10 10 10 10",
        ),
        ("player.current_location, player:get_location()", "2.5,64,0.5 2.5,64,0.5"),
        ("player:get_eye_location(), player:get_height()", "2.5,65.62,0.5 1.8"),
        ("pig:is_ai_enabled(), boss:is_ai_enabled(), boss:is_frozen()", "true false false"),
        ("pig:is_on_ground(), pig:get_velocity()", "true 0,0,0"),
        ("pig.send_message, pig.game_mode, pig.level, player.game_mode", "nil nil nil SURVIVAL"),
        # Ana's box reaches from x = 2.2 to 2.8, and from y = 64 to 65.8.
        ("player:overlaps_box_at_location(at(1.3, 0, 0))", "true"),
        ("player:overlaps_box_at_location(at(1.1, 0, 0))", "false"),
        ("player:overlaps_box_at_location(at(2, -2, 0), 2)", "false"),
        ("player:overlaps_box_at_location(at(2, -2, 2), 2, 3)", "true"),
        ("player:overlaps_box_at_location(at(2, -2, 2), 2, 3, 1)", "false"),
    ],
)
def test_queries(ask, values, told):
    assert ask(values, PIG) == told


def test_is_frozen_is_the_boss_files_setting(ask):
    assert ask("boss:is_frozen(), player:is_frozen()", frozen=True) == "true false"


def test_fields_are_snapshots_and_methods_are_live(ask):
    told = ask("pig.health, pig:get_health()", f"{PIG} pig:deal_damage(4) pig:restore_health(1)")
    assert told == "10 7"


def test_sourceless_damage_obeys_hit_immunity(play):
    scene = play("player:deal_damage(3) player:deal_damage(3)")
    hits = [(hit.amount, hit.cause, hit.attacker) for hit in scene.arena.damage_to(scene.ana)]
    assert hits == [(3, Cause.CUSTOM, None)]


def test_raw_damage_lands_every_time_and_spares_the_boss(play):
    scene = play("for _, e in ipairs({ player, player, boss }) do e:deal_custom_damage('3') end")
    hits = [(hit.amount, hit.attacker) for hit in scene.arena.damage_to(scene.ana)]
    assert (hits, scene.boss.health) == ([(3, scene.boss.id)] * 2, 69)


def test_damage_from_the_boss_keeps_its_amount_only_for_a_plain_mob(play):
    lines = PIG + " player:deal_damage_from_boss({0}) pig:deal_damage_from_boss({0})"
    small, large = play(lines.format(1)), play(lines.format(7))
    assert small.ana.health == large.ana.health < large.ana.player.max_health
    assert [scene.arena.entities("PIG")[0].health for scene in (small, large)] == [9, 3]


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("apply_potion_effect('speed', 40)", ("SPEED", 1, 40)),
        ("apply_potion_effect('SLOW', '40.9', 2)", ("SLOWNESS", 3, 40)),
        ("apply_potion_effect('GLOWING', -1)", ("GLOWING", 1, None)),
        ("set_fire_ticks(100) player:set_fire_ticks(30)", ("BURNING", 1, 30)),
    ],
)
def test_effects(play, call, status):
    last = play(f"player:{call}").arena.effects(StatusApplied)[-1]
    assert (last.status, last.level, last.ticks) == status


def test_freeze_ticks_add_up(play):
    scene = play("player:add_visual_freeze_ticks() player:add_visual_freeze_ticks(9)")
    assert scene.ana.player.freeze_ticks == 10


def test_fire_and_frost_do_not_follow_a_player_to_another_world(play):
    scene = play(
        "after(1, function() player:set_fire_ticks(9) player.add_visual_freeze_ticks(9) end)"
    )
    scene.ana.move_to(Location("lobby", 0, 64, 0))
    scene.arena.advance()
    assert (scene.ana.player.statuses, scene.ana.player.freeze_ticks) == ({}, 0)


@pytest.mark.parametrize(
    ("call", "velocity"),
    [
        ("set_velocity_vector({ 1, 2, 3 })", Vec(1, 2, 3)),
        ("set_velocity_vector({ x = 1e9 })", Vec(100, 0, 0)),
        ("set_velocity_vector('up')", Vec()),
        ("push_relative_to(boss)", Vec(1, 0, 0)),
        ("push_relative_to(at(2, 0, 5), 2, 0, 0.5)", Vec(0, 0.5, -2)),
        ("push_relative_to(player, 2, 1)", Vec(1, 0, 0)),
    ],
)
def test_velocity_is_set_at_once(play, call, velocity):
    assert play(f"player:{call}").ana.player.velocity == velocity


@pytest.mark.parametrize(("additive", "told"), [("false", "0,2,0"), ("true", "1,2,0")])
def test_a_push_waits_for_its_delay(play, additive, told):
    lines = f"""after(3, function() boss:set_velocity_vector({{ 1 }}) end)
        boss:apply_push_vector({{ 0, 2 }}, {additive}, 3)
        for ticks = 2, 3 do after(ticks, function() tell(boss:get_velocity()) end) end"""
    assert play(lines, 3).told == ["0,0,0", told]


@pytest.mark.parametrize(
    ("target", "told"),
    [
        ("player", "1,0,0"),
        ("{ world = 'world', x = -4, y = 64, z = 0.5 }", "-1,0,0"),
        ("{ current_location = at(0, 0, -3) }", "0,0,-1"),
        ("{ x = 3, y = 4 }", "0.6,0.8,0"),
        ("{ 0, 0, 0 }", "0,0,1"),
        ("nil", "0,0,1"),
    ],
)
def test_facing_takes_a_place_or_a_direction(ask, target, told):
    first = f"boss:face_direction_or_location({target})"
    assert ask("boss:get_location().direction", first) == told


def test_a_boss_walks_where_it_is_sent(play):
    peaceful = {"entityType": "VILLAGER", "neutral": True, "ai": True}
    scene = play("boss:navigate_to_location(at(0, 0, 6))", 60, **peaceful)
    assert scene.boss.z > 3


@pytest.mark.parametrize(("force", "arrives"), [("true", True), ("false", False)])
def test_a_forced_walk_ends_in_a_teleport(play, force, arrives):
    scene = play(f"boss:navigate_to_location(at(0, 0, 30), 1, {force}, 5)", 5, ai=True)
    assert (scene.boss.z > 29) is arrives


def test_without_gravity_a_mob_hangs_in_the_air(play):
    scene = play(f"{PIG} pig:teleport_to_location(at(0, 5, 5)) pig:set_gravity(false)", 10)
    assert scene.arena.entities("PIG")[0].y == 69


@pytest.mark.parametrize(
    ("call", "trait", "held", "usual"),
    [
        ("set_ai_enabled(false", "ai", False, True),
        ("set_awareness_enabled(false", "aware", False, True),
        ("set_invulnerable(true", "invulnerable", True, False),
        ("set_scale(2", "size", 2, 1),
    ],
)
@pytest.mark.parametrize("duration", [0, 5])
def test_an_override_ends_with_its_time_or_its_power(play, call, trait, held, usual, duration):
    scene = play(f"{PIG} pig:{call}, {duration})", 4)
    (pig,) = scene.arena.entities("PIG")
    assert getattr(pig, trait) == held
    if duration:
        scene.arena.advance()
    else:
        scene.arena.game.spawns.remove(scene.boss)
    assert getattr(pig, trait) == usual


def test_enabling_ai_only_ends_the_powers_own_override(ask):
    first = "boss:set_ai_enabled(false) boss:set_ai_enabled(true)"
    assert ask("boss:is_ai_enabled()", first, ai=False) == "false"


def test_only_the_power_that_set_a_healing_mark_clears_it(play):
    other = power(
        on_boss_damaged="context.boss:set_healing(false) print(context.boss:is_healing())"
    )
    lines = """boss:set_healing(true) player:set_healing(true)
        after(1, function()
          boss:set_healing(false) tell(boss:is_healing(), player:is_healing())
        end)"""
    scene = play(lines, 1, files={"powers/other.lua": other}, powers=["probe.lua", "other.lua"])
    assert scene.told == ["true", "false false"]


def test_tags_last_for_their_duration_and_plain_mobs_have_none(play):
    lines = f"""{PIG} pig:add_tag('a') player:add_tag('a', 2) boss:add_tag('a') boss:add_tag('b')
        boss:remove_tag('b')
        local function tags() tell(player:has_tag('a'), boss:has_tag('a'), boss:has_tag('b')) end
        tell(pig:has_tag('a')) after(1, tags) after(2, tags)"""
    assert play(lines, 2).told == ["false", "true true false", "false true false"]


def test_a_block_at_its_feet_goes_again(play):
    lines = """player:place_temporary_block('cobweb', 2)
        player:place_temporary_block('ice', 9, true)
        for t = 1, 2 do after(t, function() tell(world:get_block_at_location(player)) end) end"""
    assert play(lines, 2).told == ["cobweb", "air"]


def test_remove_takes_any_mob_and_remove_elite_only_an_elite(play):
    lines = f"""{PIG} local minion = world:spawn_boss_at_location('minion')
        for _, each in ipairs({{ pig, minion, player }}) do each:remove_elite() end
        tell(pig:is_alive(), minion:is_alive())
        pig:remove() player:remove() tell(pig:is_alive(), player:is_alive())"""
    assert play(lines).told == ["true false", "false true"]


def test_equipment_takes_old_names_and_skips_unknown_enchantments(play):
    lines = """boss:set_equipment('head', 'gold_helmet') boss:set_equipment('FEET', 'AIR')
        boss:set_equipment('HAND', 'IRON_SWORD', { unbreakable = true, enchantments = {
          { type = 'DAMAGE_ALL', level = 3 }, { type = 'nonsense' }, { type = 'knockback' } } })
        boss:set_equipment('TAIL', 'STONE')"""
    sword = Item("IRON_SWORD", enchantments={"SHARPNESS": 3, "KNOCKBACK": 1}, unbreakable=True)
    scene = play(lines, boots="IRON_BOOTS")
    assert scene.boss.equipment == Equipment(main_hand=sword, helmet=Item("GOLDEN_HELMET"))


@pytest.mark.parametrize(
    ("item", "wear"),
    [
        (Item("SHIELD"), 5),
        (Item("SHIELD", worn_out=True), 1),
        (Item("SHIELD", unbreakable=True), 0),
        (Item("TORCH"), 0),
        (None, 0),
    ],
)
def test_wear_is_at_most_what_the_item_has_left(stage, item, wear):
    scene = stage("tell(player:damage_equipment('off_hand', 5))")
    scene.ana.equip(item, Slot.OFF_HAND)
    assert scene.run().told == [str(wear)]
    worn = [ItemWorn(scene.ana.id, Slot.OFF_HAND, wear)] if wear else []
    assert scene.arena.effects(ItemWorn) == worn


@pytest.mark.parametrize("arguments", ["'TAIL', 1", "'HEAD', 0", "'HEAD', 65"])
def test_wear_needs_a_slot_and_an_amount_in_range(ask, arguments):
    assert ask(f"(pcall(player.damage_equipment, {arguments}))") == "false"


def test_dressing_a_player_and_wearing_a_mobs_gear_are_counted(play):
    lines = "player:set_equipment('HEAD', 'STONE') tell(boss:damage_equipment('FEET', 1))"
    scene = play(lines, boots="IRON_BOOTS")
    assert (scene.told, scene.unsupported) == (["0"], ["lua.set_equipment", "lua.damage_equipment"])


def test_riding_is_seen_from_both_sides(play):
    lines = f"""{PIG} local function look()
          tell(boss:is_inside_vehicle(), boss:has_vehicle(), boss:get_vehicle(),
            pig:has_passengers(), pig:get_passenger_count(), pig:get_passengers())
        end
        tell(boss:set_vehicle({{ uuid = pig.uuid }}), pig:add_passenger(player)) look()
        tell(boss:leave_vehicle(), boss:leave_vehicle(), pig:remove_passenger(boss))
        tell(pig:remove_passenger(player), pig:eject_passengers()) look()
        pig:add_passenger(boss) tell(pig:eject_passengers(), boss:has_vehicle())"""
    assert play(lines).told == [
        "true true",
        "true true PIG true 2 [ZOMBIE,PLAYER]",
        "true false false",
        "true false",
        "false false nil false 0 []",
        "true false",
    ]


@pytest.mark.parametrize("vehicle", ["boss", "nil", "{ uuid = 'nobody' }", "pig"])
def test_nothing_rides_itself_or_what_is_gone(ask, vehicle):
    assert ask(f"boss:set_vehicle({vehicle})", f"{PIG} pig:remove()") == "false"


def test_a_stack_of_riders_is_at_most_sixty_four_high(ask):
    first = """local top, height = boss, 1
        for _ = 1, 70 do
          local rider = world:spawn_entity_at_location('chicken')
          if rider:set_vehicle(top) then top, height = rider, height + 1 end
        end"""
    assert ask("height", first) == "64"
