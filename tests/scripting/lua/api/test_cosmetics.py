"""What powers show and say."""

import pytest

from mobwright import (
    ActionBar,
    Appearance,
    BlockShown,
    BossBar,
    BossBarHidden,
    GroundCracked,
    GroundMended,
    Label,
    Location,
    Particles,
    Sound,
    Title,
    Vec,
)

FEET = Location("world", 0.5, 64, 0.5)
HERE = (FEET,)
PLAIN = "local plain, ana = world:get_entity(boss.uuid), world:get_entity(player.uuid)"


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("world:spawn_particle_at_location(boss, 'flame')", Particles("FLAME", HERE)),
        ("boss:spawn_particle_at_self('FIREWORKS_SPARK', 4)", Particles("FIREWORK", HERE, 4)),
        ("boss:spawn_particle_at_self({ particle = 'CLOUD' }, 4)", Particles("CLOUD", HERE, 4)),
        (
            "boss:spawn_particle_at_self({ particle = 'CLOUD', amount = 0, y = 1, speed = 2 }, 4)",
            Particles("CLOUD", HERE, 0, Vec(y=1), 2),
        ),
        (
            "boss:spawn_particle_at_self({ particle = 'REDSTONE', green = 0, blue = -5 })",
            Particles("DUST", HERE, colors=((255, 0, 0),)),
        ),
        (
            "boss:spawn_particle_at_self({ particle = 'DUST_COLOR_TRANSITION', toRed = 1, "
            "to_blue = 3 })",
            Particles("DUST_COLOR_TRANSITION", HERE, colors=((255, 255, 255), (1, 255, 3))),
        ),
        (
            "player:spawn_particles_at_location(boss, 'SMOKE', 2, 1, 2, 3, 0.5)",
            Particles("SMOKE", HERE, 2, Vec(1, 2, 3), 0.5),
        ),
        (
            "world:spawn_particle('SMOKE', 0.5, 64, 0.5, 2, 1, 2, 3, 0.5)",
            Particles("SMOKE", HERE, 2, Vec(1, 2, 3), 0.5),
        ),
        ("world:spawn_dust(boss, 5, 1, 2, 3)", Particles("DUST", HERE, 5, colors=((1, 2, 3),))),
        ("boss:play_sound_at_self('BLOCK_ANVIL_LAND')", Sound("block.anvil.land", FEET)),
        ("boss:play_sound_at_self('pack:roar', 2, 0.5)", Sound("pack:roar", FEET, 2, 0.5)),
        ("boss:play_sound_at_entity('pack:roar', { pitch = 2 })", Sound("pack:roar", FEET, 1, 2)),
        ("world:play_sound_at_location(boss, 'pack:roar', 3)", Sound("pack:roar", FEET, 3)),
        ("world:play_sound('pack:roar', 0.5, 64, 0.5, 3, 2)", Sound("pack:roar", FEET, 3, 2)),
    ],
)
def test_particles_and_sounds(play, call, shown):
    assert play(call).arena.effects(type(shown)) == [shown]


@pytest.mark.parametrize("particle", ["'NONSENSE'", "{}", "'FLAME', 1e9"])
def test_unknown_particles_and_too_many_are_dropped(play, particle):
    assert play(f"boss:spawn_particle_at_self({particle})").arena.effects(Particles) == []


@pytest.mark.parametrize(
    ("call", "kind", "fields"),
    [
        ("player:show_action_bar('a')", ActionBar, ("a",)),
        ("ana:show_action_bar('a', 60)", ActionBar, ("a", 60)),
        ("player:show_title('a')", Title, ("a", "", 10, 40, 10)),
        ("ana:show_title('a', 'b', 1, 2, 3)", Title, ("a", "b", 1, 2, 3)),
    ],
)
def test_text_on_a_players_screen(play, call, kind, fields):
    scene = play(f"{PLAIN} {call}")
    assert kind(scene.ana.id, *fields) in scene.arena.effects(kind)


def test_chat_reaches_those_in_range(play):
    lines = (
        "player:send_message(1) ana:send_message(2) boss:send_message(3) boss:send_message(4, 1)"
    )
    assert play(f"{PLAIN} {lines}").ana.messages == ["1", "2", "3"]


def test_each_boss_bar_is_another_and_goes_when_its_time_is_up(play):
    lines = "player:show_boss_bar('a') player:show_boss_bar('b', 'red', 'odd', 0)"
    arena = play(lines, 50).arena
    first, second = arena.effects(BossBar)
    assert [(bar.color, bar.style) for bar in (first, second)] == [
        ("WHITE", "SOLID"),
        ("RED", "SOLID"),
    ]
    assert first.key != second.key
    assert arena.timeline(BossBarHidden) == [(41, BossBarHidden(first.player, first.key))]


def test_a_plain_boss_bar_replaces_the_last(play):
    lines = (
        "ana:show_boss_bar('a', 'RED', 2) ana:show_boss_bar('b', 'RED', 0.5) ana:hide_boss_bar()"
    )
    arena = play(f"{PLAIN} {lines}").arena
    bars = arena.effects(BossBar)
    assert [bar.progress for bar in bars] == [1, 0.5]
    assert [hidden.key for hidden in arena.effects(BossBarHidden)] == [bar.key for bar in bars]


def test_a_block_that_is_only_shown_is_not_there(play):
    lines = "ana:send_block_change(0, 70, 0, 'ice', 2) ana:reset_block(0, 71, 0)"
    scene = play(f"{PLAIN} {lines} tell(world:get_block_at(0, 70, 0))", 2)
    shown = [(tick, s.location.y, s.material) for tick, s in scene.arena.timeline(BlockShown)]
    assert (shown, scene.told) == ([(1, 70, "ICE"), (1, 71, None), (3, 70, None)], ["air"])


def test_a_custom_name_gives_way_to_the_elites_own(play):
    scene = play("boss:set_custom_name('Ha!') boss:reset_custom_name()", name="Grim")
    labels = [label.text for label in scene.arena.effects(Label) if label.entity == scene.boss.id]
    assert labels == ["Ha!", "Grim"]


@pytest.mark.parametrize(
    ("call", "traits"),
    [
        ("boss:set_custom_name_visible(true)", {"name_visible": True}),
        ("boss:play_model_animation('roar')", {"animation": "roar"}),
        ("plain:set_silent(true)", {"silent": True}),
        ("plain:set_glowing(false)", {"glowing": False}),
        ("plain.model:play_animation('a', true)", {"animation": "a", "blend": True, "loop": False}),
        ("plain.model:stop_animations()", {"animation": None}),
        ("plain.model:remove()", {"model": None}),
    ],
)
def test_looks(play, call, traits):
    scene = play(f"{PLAIN} {call}", customModel="golem")
    assert Appearance(scene.boss.id, traits) in scene.arena.effects(Appearance)


def test_a_boss_without_a_model_has_no_animations(play):
    scene = play("boss:play_model_animation('roar')")
    assert [a for a in scene.arena.effects(Appearance) if a.entity == scene.boss.id] == []


def test_a_terrain_impact_lasts_until_its_time_or_its_removal(play):
    lines = """local a = world:terrain_impact_at_location(boss, { radius = 4, duration_ticks = 2 })
        local b = world:terrain_impact(0, 64, 0)
        tell(a:is_active(), b:is_active(), a.id == b.id) b:remove() b:remove()
        for t = 1, 2 do after(t, function() tell(a:is_active(), b:is_active()) end) end"""
    scene = play(lines, 2)
    first, second = scene.arena.effects(GroundCracked)
    assert scene.told == ["true true false", "true false", "false false"]
    assert first == GroundCracked(first.key, FEET, 2, radius=4)
    assert scene.arena.effects(GroundMended) == [GroundMended(second.key)]
