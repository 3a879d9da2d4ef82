"""What each action does."""

import pytest

from mobwright import (
    ActionBar,
    Appearance,
    BossBar,
    BossBarHidden,
    Cause,
    CommandIssued,
    Died,
    EliteSpawned,
    Particles,
    Pushed,
    Sound,
    Spawned,
    StatusApplied,
    Teleported,
    TimeOfDaySet,
    Title,
    Unsupported,
    Vec,
    WeatherSet,
)
from tests.scripting.elitescript.scripts import (
    DEATH,
    HIT,
    act,
    say,
    script,
    sphere,
    spot,
    target,
)

AT_ANA = {"SourceTarget": target("SELF"), "DestinationTarget": target("DIRECT_TARGET")}


def test_area_damage_hurts_the_three_inside_and_not_the_fourth(cast):
    others = [(0, 0, 3), (-3, 0, 0), (6, 0, 0)]
    arena, _, *players = cast(act("DAMAGE", "ZONE_FULL"), zone=sphere(4), others=others)
    assert [len(arena.damage_to(player)) for player in players] == [1, 1, 1, 0]


def test_damage_to_a_player_takes_the_multiplier_and_not_the_amount(cast):
    def taken(**keys):
        arena, _, ana = cast(act("DAMAGE", "DIRECT_TARGET", **keys))
        return arena.damage_to(ana)[0].amount

    assert taken(amount=9) == taken()
    assert taken(multiplier=0.5) == pytest.approx(taken() / 2)


def test_damage_to_a_plain_mob_is_the_amount(cast):
    arena, *_ = cast(
        act("SUMMON_ENTITY", spot(3), sValue="cow"), act("DAMAGE", "NEARBY_MOBS", amount=4)
    )
    assert arena.entities("COW")[0].health == 6


def test_damage_after_the_body_is_gone_is_the_amount_from_nobody(stage):
    arena, boss, ana = stage(
        {"Last": script(act("DAMAGE", "NEARBY_PLAYERS", amount=3, wait=5), on=DEATH)}
    )
    ana.hit(boss)
    arena.advance(5)
    assert [(hit.amount, hit.attacker) for hit in arena.damage_to(ana)] == [(3, None)]


def test_damage_that_answers_damage_stops_at_depth_three(stage):
    echo = script(say("ouch"), act("DAMAGE", "DIRECT_TARGET"), on="PlayerDamagedByEliteMobEvent")
    arena, boss, ana = stage({"Echo": echo})
    arena.game.combat.strike(boss, ana.player)
    assert len(ana.messages) == 1 + 3


@pytest.mark.parametrize(("wait", "landed"), [(0, 25), (1, 10)])
def test_modify_damage_works_only_with_no_wait(stage, wait, landed):
    _, boss, ana = stage({"S": script(act("MODIFY_DAMAGE", multiplier=2.5, wait=wait), on=HIT)})
    assert ana.hit(boss, 10) == landed


def test_modify_damage_does_nothing_in_a_called_script(stage):
    caller = script(act("RUN_SCRIPT", scripts=["B"]), on=HIT)
    _, boss, ana = stage({"A": caller, "B": script(act("MODIFY_DAMAGE", multiplier=2))})
    assert ana.hit(boss, 10) == 10


def test_heal_stops_at_the_maximum_and_fires_the_heal_event(cast):
    healed = {"Healed": script(say("better"), on="EliteMobHealEvent")}
    arena, boss, ana = cast(act("HEAL", amount=50, wait=1), also=healed)
    arena.advance()
    assert (boss.health, ana.messages) == (7000, ["better"])


@pytest.mark.parametrize("name", ["SLOW", "slowness"])
def test_potion_effect_takes_old_and_new_names(cast, name):
    arena, *_ = cast(
        act("POTION_EFFECT", "DIRECT_TARGET", potionEffectType=name, amplifier=1, duration=40)
    )
    assert [(s.status, s.level, s.ticks) for s in arena.effects(StatusApplied)] == [
        ("SLOWNESS", 2, 40)
    ]


def test_a_potion_effect_does_not_reach_a_player_in_another_world(cast):
    poison = act("POTION_EFFECT", "DIRECT_TARGET", potionEffectType="POISON", duration=9, wait=2)
    arena, _, ana = cast(poison)
    ana.move_to(ana.player.location.in_world("lobby"))
    arena.advance(2)
    assert not ana.player.statuses


def test_set_on_fire_can_shorten_a_burn(cast):
    arena, _, ana = cast(*(act("SET_ON_FIRE", "DIRECT_TARGET", duration=n) for n in (100, 5)))
    assert "BURNING" in ana.player.statuses
    arena.advance(5)
    assert "BURNING" not in ana.player.statuses


def test_visual_freeze_adds_freeze_ticks(cast):
    _, _, ana = cast(*[act("VISUAL_FREEZE", "DIRECT_TARGET", amount=30)] * 2)
    assert ana.player.freeze_ticks == 60


def test_push_sets_the_velocity_a_tick_later_or_adds_to_it(cast):
    arena, *_ = cast(
        act("PUSH", "DIRECT_TARGET", vValue="1,0.5,0"),
        act("PUSH", "DIRECT_TARGET", vValue="0,0,2", bValue=True),
    )
    assert not arena.effects(Pushed)
    arena.advance()
    assert [push.velocity for push in arena.effects(Pushed)] == [Vec(1, 0.5, 0), Vec(1, 0.5, 2)]


@pytest.mark.parametrize(
    "keys", [{"RelativeVector": {**AT_ANA, "normalize": True}}, {"vValue": "NaN,0,0"}, {}]
)
def test_a_push_with_no_direction_is_zero_and_not_nan(cast, keys):
    arena, *_ = cast(act("PUSH", "DIRECT_TARGET", **keys), at=(0, 0, 0))
    arena.advance()
    assert [push.velocity for push in arena.effects(Pushed)] == [Vec(0, 0, 0)]


@pytest.mark.parametrize(
    ("final", "absolute"), [(spot(7), True), (target("SELF", offset="7,0,0"), False)]
)
def test_teleport_is_absolute_only_to_a_written_place(cast, final, absolute):
    arena, _, ana = cast(act("TELEPORT", "DIRECT_TARGET", FinalTarget=final))
    assert arena.effects(Teleported) == [Teleported(ana.id, arena.at((7, 0, 0)), absolute)]


def test_a_party_that_is_teleported_to_another_room_stays_there(cast):
    away = act("TELEPORT", "NEARBY_PLAYERS", FinalTarget=spot(200, 10))
    arena, boss, *players = cast(away, others=[(3, 0, 0), (4, 0, 0)])
    arena.advance(30)
    assert [(each.player.x, each.player.y) for each in players] == [(200.5, 74)] * 3
    assert boss.y == 74


def test_navigate_walks_the_boss_to_the_final_target(cast):
    arena, boss, _ = cast(act("NAVIGATE", FinalTarget=spot(-4)), ai=True, at=(15, 0, 0))
    arena.advance(20)
    assert boss.x < -1


def test_navigate_can_teleport_when_its_time_is_up(cast):
    far = act("NAVIGATE", FinalTarget=spot(-30), duration=5, bValue=True)
    arena, boss, _ = cast(far, ai=True)
    arena.advance(6)
    assert boss.x == pytest.approx(-29.5, abs=0.5)


def test_set_facing_looks_along_the_vector(cast):
    _, boss, _ = cast(act("SET_FACING", RelativeVector=AT_ANA))
    assert boss.yaw == -90


@pytest.mark.parametrize(
    ("action", "field", "during", "after"),
    [
        (act("SET_MOB_AI", bValue=False), "ai", False, True),
        (act("SET_MOB_AWARE", bValue=False), "aware", False, True),
        (act("MAKE_INVULNERABLE"), "invulnerable", True, False),
        (act("SCALE", scale=3), "size", 3, 2),
    ],
)
def test_an_override_gives_way_to_the_earlier_value(cast, action, field, during, after):
    arena, boss, _ = cast({**action, "duration": 10}, ai=True, scale=2, at=(15, 0, 0))
    arena.advance(9)
    assert getattr(boss, field) == during
    arena.advance()
    assert getattr(boss, field) == after


def test_waking_a_boss_twice_leaves_it_awake(cast):
    _, boss, _ = cast(*[act("SET_MOB_AI", bValue=True)] * 2, ai=False)
    assert boss.ai


def test_an_override_on_a_player_ends_with_the_boss(cast):
    _, boss, ana = cast(act("MAKE_INVULNERABLE", "DIRECT_TARGET"))
    assert ana.player.invulnerable
    ana.hit(boss)
    assert not ana.player.invulnerable


def test_a_death_can_lower_another_bosss_shield_for_good(stage):
    arena, boss, ana = stage(
        {"Last": script(act("MAKE_INVULNERABLE", "NEARBY_ELITES", invulnerable=False), on=DEATH)},
        files={
            "custombosses/twin.yml": "ai: false\neliteScript: {Up: "
            "{Events: [EliteMobSpawnEvent], Actions: [{action: MAKE_INVULNERABLE}]}}"
        },
    )
    twin = arena.spawn("twin")
    assert twin.invulnerable
    ana.hit(boss)
    arena.advance(5)
    assert not twin.invulnerable


def test_tag_and_untag_are_undone_after_their_duration(cast):
    arena, boss, _ = cast(
        act("TAG", tags=["a", "b"]),
        act("UNTAG", tags=["a"], duration=5),
        act("TAG", tags=["c"], duration=5),
    )
    assert boss.tags == {"b", "c"}
    arena.advance(5)
    assert boss.tags == {"a", "b"}


def test_remove_elite_is_no_death(cast):
    arena, boss, _ = cast(act("REMOVE_ELITE"))
    assert (boss.present, arena.effects(Died)) == (False, [])


def test_a_reinforcement_gets_the_vector_and_leaves_after_the_duration(cast):
    arena, boss, _ = cast(
        act("SUMMON_REINFORCEMENT", spot(5), sValue="minion.yml", vValue="0,1,0", duration=10)
    )
    (minion,) = arena.game.world.summons_of(boss)
    assert (minion.x, minion.vy, minion.summoner) == (5.5, 1, boss)
    arena.advance(10)
    assert not minion.present


def test_a_reinforcement_that_a_death_summons_outlasts_the_boss(stage):
    arena, boss, ana = stage(
        {"Split": script(act("SUMMON_REINFORCEMENT", sValue="minion.yml"), on=DEATH)}
    )
    ana.hit(boss)
    arena.advance(5)
    assert [each.name for each in arena.entities("ZOMBIE")] == ["Minion"]


def test_an_unknown_reinforcement_is_logged_once(cast):
    arena, *_ = cast(act("SUMMON_REINFORCEMENT", sValue="nobody.yml", repeatEvery=1))
    arena.advance(5)
    assert len(arena.effects(EliteSpawned)) == len(arena.log) == 1


def test_a_projectile_leaves_the_boss_and_anything_else_appears_at_the_target(cast):
    arena, boss, _ = cast(
        *(act("SUMMON_ENTITY", spot(9), sValue=kind, vValue="0,0,1") for kind in ("ARROW", "pig"))
    )
    arrow, pig = arena.effects(Spawned)
    assert (arrow.location, arrow.velocity) == (boss.eyes, Vec(0, 0, 1))
    assert pig.location == arena.at((9, 0, 0))


def test_a_falling_block_places_nothing_and_calls_scripts_where_it_lands(cast):
    mark = script(act("PLACE_BLOCK", "LANDING_LOCATION", material="GLASS", wait=20))
    drop = act("SPAWN_FALLING_BLOCK", spot(5, 3), material="SAND", landingScripts=["Mark"])
    arena, *_ = cast(drop, also={"Mark": mark})
    arena.advance(20)
    assert arena.game.blocks.material(arena.at((5, 0, 0))) == "AIR"
    arena.advance(20)
    assert arena.game.blocks.material(arena.at((5, 0, 0))) == "GLASS"


def test_a_summoned_entity_calls_scripts_once_when_it_lands(cast):
    shot = act("SUMMON_ENTITY", sValue="SNOWBALL", vValue="0,-1,1", landingScripts=["Thud"])
    arena, _, ana = cast(shot, also={"Thud": script(say("thud, $playerName"))})
    arena.advance(20)
    assert ana.messages == ["thud, ana"]


def test_a_block_with_a_duration_is_temporary(cast):
    arena, *_ = cast(act("PLACE_BLOCK", spot(5), duration=10))
    assert arena.game.blocks.material(arena.at((5, 0, 0))) == "TARGET"
    arena.advance(10)
    assert arena.game.blocks.material(arena.at((5, 0, 0))) == "AIR"


def test_lightning_is_real(cast):
    arena, _, ana = cast(act("STRIKE_LIGHTNING", "DIRECT_TARGET"), at=(9, 0, 0))
    assert [hit.cause for hit in arena.damage_to(ana)] == [Cause.LIGHTNING]


def test_each_firework_type_takes_its_own_colours_or_else_the_last(cast):
    keys = {"fireworkEffects": [["RED"], ["BLUE", "LIME"]], "flicker": False}
    arena, *_ = cast(act("SPAWN_FIREWORKS", fireworkEffectTypes=["STAR", "BALL", "BURST"], **keys))
    bursts = arena.entities("FIREWORK_ROCKET")[0].payload.looks["bursts"]
    assert [(b["type"], list(b["colors"]), b["flicker"]) for b in bursts] == [
        ("STAR", ["RED"], False),
        ("BALL", ["BLUE", "LIME"], False),
        ("BURST", ["BLUE", "LIME"], False),
    ]


def test_time_and_weather_are_set_once_for_a_world(cast):
    arena, boss, *_ = cast(
        act("SET_TIME", "NEARBY_PLAYERS", time=18000),
        act("SET_WEATHER", "NEARBY_PLAYERS", weather="PRECIPITATION"),
        others=[(3, 0, 0)],
    )
    assert arena.effects(TimeOfDaySet) == [TimeOfDaySet(boss.world, 18000)]
    assert arena.effects(WeatherSet) == [WeatherSet(boss.world, "RAIN", 6000)]


def test_a_command_runs_for_each_player_or_once_for_the_console(cast):
    arena, _, ana, other = cast(
        act("RUN_COMMAND_AS_PLAYER", "NEARBY_PLAYERS", sValue="tell $targetName $playerName"),
        act("RUN_COMMAND_AS_CONSOLE", "NEARBY_PLAYERS", sValue="say $bossLevel"),
        others=[(3, 0, 0)],
    )
    assert arena.effects(CommandIssued) == [
        CommandIssued("tell ana ana", ana.id),
        CommandIssued("tell p0 ana", other.id),
        CommandIssued("say 25", None),
    ]


def test_placeholders_name_the_boss_and_the_direct_target(cast):
    _, _, ana = cast(say("$bossName $bossX $bossY $bossZ; $playerName $playerX $playerY $playerZ"))
    assert ana.messages == ["Golem 0.5 64.0 0.5; ana 2.5 64.0 0.5"]


def test_placeholders_with_no_player_are_unknown_and_zero(stage):
    _, boss, ana = stage(
        {"S": script(say("$playerName $playerX $bossWorldName"), on="EliteMobSpawnEvent")}
    )
    assert ana.messages == [f"Unknown 0.0 {boss.world}"]


def test_titles_bars_sounds_and_animations_are_shown(cast):
    arena, boss, ana = cast(
        act("TITLE_MESSAGE", "DIRECT_TARGET", subtitle="Run", duration=30, fadeOut=7),
        act("ACTION_BAR_MESSAGE", "DIRECT_TARGET", sValue="Now"),
        act("PLAY_SOUND", sValue="BLOCK_ANVIL_LAND", pitch=2),
        act("PLAY_ANIMATION", sValue="roar"),
        customModel="golem",
    )
    assert arena.effects(Title) == [Title(ana.id, "", "Run", 1, 30, 7)]
    assert arena.effects(ActionBar) == [ActionBar(ana.id, "Now")]
    assert arena.effects(Sound) == [Sound("block.anvil.land", boss.location, 1, 2)]
    assert Appearance(boss.id, {"animation": "roar"}) in arena.effects(Appearance)


def test_a_boss_bar_with_no_duration_stays_for_five_seconds(cast):
    arena, *_ = cast(act("BOSS_BAR_MESSAGE", "DIRECT_TARGET", sValue="Rage", barColor="RED"))
    start = arena.tick
    arena.advance(100)
    (bar,) = [bar for bar in arena.effects(BossBar) if bar.text == "Rage"]
    hidden = [tick - start for tick, it in arena.timeline(BossBarHidden) if it.key == bar.key]
    assert (bar.color, bar.style, hidden) == ("RED", "SOLID", [100])


def test_particles_fill_three_tenths_of_a_zone_in_one_effect(cast):
    box = {"shape": "CUBOID", "x": 20, "y": 10}
    arena, *_ = cast(act("SPAWN_PARTICLE", "ZONE_FULL", particles=[{}]), zone=box)
    (shown,) = arena.effects(Particles)
    assert (shown.particle, shown.count, shown.speed) == ("FLAME", 1, 0.01)
    assert len(set(shown.locations)) == pytest.approx(1200, abs=100)


def test_particles_move_to_the_middle_of_a_block_except_on_an_entity(cast):
    dust = [{"particle": "REDSTONE", "green": 0}]
    arena, *_ = cast(*(act("SPAWN_PARTICLE", to, particles=dust) for to in (spot(), "SELF")))
    fixed, on_boss = arena.effects(Particles)
    assert (fixed.particle, fixed.colors) == ("DUST", ((255, 0, 255),))
    assert (fixed.locations[0].x, on_boss.locations[0].x) == (1.0, 0.5)


def test_particles_with_a_relative_vector_each_fly_their_own_way(cast):
    inward = {"SourceTarget": target("ACTION_TARGET"), "DestinationTarget": target("SELF")}
    pull = act("SPAWN_PARTICLE", "NEARBY_PLAYERS", particles=[{"RelativeVector": inward}])
    arena, *_ = cast(pull, others=[(0, 0, 3)])
    (shown,) = arena.effects(Particles)
    assert (shown.count, shown.directions) == (0, (Vec(-2, 0, 0), Vec(0, 0, -3)))


def test_debug_shows_the_targets_places(cast):
    arena, boss, _ = cast(act("HEAL", debug=True))
    assert [shown.locations for shown in arena.effects(Particles)] == [(boss.location,)]


def test_an_unknown_action_is_counted_and_the_rest_runs(cast):
    arena, _, ana = cast(act("DANCE"), say("still here"))
    assert arena.effects(Unsupported) == [Unsupported("eliteScript.DANCE")]
    assert ana.messages == ["still here"]
