"""When each hook runs, and how long an instance lives."""

from mobwright import DamageCancelled, Log
from tests.packs import boss, lua_pack, power

HOOKS = [
    "on_spawn",
    "on_boss_damaged",
    "on_boss_damaged_by_player",
    "on_reinforcement_damaged_by_player",
    "on_boss_damaged_by_elite",
    "on_player_damaged_by_boss",
    "on_enter_combat",
    "on_exit_combat",
    "on_heal",
    "on_boss_target_changed",
    "on_death",
    "on_phase_switch",
]
SAYS = "print('{}' .. (context.player and ' ' .. context.player.name or ''))"
WITNESS = power(**{hook: SAYS.format(hook) for hook in HOOKS})


def test_a_hit_runs_its_hooks_in_order(make_arena):
    arena = make_arena(lua_pack(WITNESS))
    ana = arena.join("ana")
    ana.hit(arena.spawn("boss"), share=1)
    assert arena.log == [
        "on_spawn",
        "on_enter_combat ana",
        "on_boss_damaged_by_player ana",
        "on_boss_damaged",
        "on_death",
    ]


def test_a_boss_enters_combat_when_it_sees_a_player_and_leaves_it_when_they_go(make_arena):
    arena = make_arena(lua_pack(WITNESS, ai=True))
    ana = arena.join("ana", level=25, at=(1, 0, 0))
    arena.spawn("boss")
    arena.advance(5)
    ana.move_to((200, 0, 0))
    arena.advance(20)
    assert arena.log[1:] == [
        "on_enter_combat ana",
        "on_boss_target_changed ana",
        "on_player_damaged_by_boss ana",
        "on_exit_combat",
    ]


def test_an_elites_hit_and_a_heal_have_their_own_hooks(make_arena):
    arena = make_arena(lua_pack(WITNESS))
    victim = arena.spawn("boss")
    arena.game.combat.strike(arena.spawn("training_golem", level=1), victim)
    arena.game.combat.heal(victim, 1)
    assert arena.log[1:] == ["on_boss_damaged", "on_boss_damaged_by_elite", "on_heal"]


def test_a_summoner_hears_of_hits_on_its_reinforcements(make_arena):
    hook = power(on_reinforcement_damaged_by_player="context.event:multiply_damage_amount(0.5)")
    arena = make_arena(lua_pack(hook))
    summoner, golem = arena.spawn("boss"), arena.content.boss("training_golem")
    minion = arena.game.spawns.boss(
        golem, arena.at((3, 0, 0)), level=25, owner=summoner, reinforcement=True
    )
    assert arena.join("ana").hit(minion, 10) == 5


def test_a_phase_change_ends_the_old_instance_and_starts_a_new_one(make_arena):
    second = {"custombosses/second.yml": boss(ai=False, powers=["probe.lua"])}
    arena = make_arena(lua_pack(WITNESS, second, phases=["second.yml:0.5"]))
    arena.join("ana").hit(arena.spawn("boss"), share=0.6)
    assert arena.log[-3:] == ["on_exit_combat", "on_spawn", "on_phase_switch"]


def test_the_tick_hook_starts_one_tick_after_the_spawn(make_arena):
    arena = make_arena(lua_pack(power(on_game_tick="print(context.event)")))
    arena.spawn("boss")
    arena.advance(2)
    assert [(tick, line.message) for tick, line in arena.timeline(Log)] == [(1, "nil"), (2, "nil")]


def test_powers_run_by_priority_until_one_cancels(make_arena):
    def ranked(priority, body):
        source = power(on_boss_damaged_by_player=f"print({priority}) {body}")
        return source.replace("api_version", f"priority = {priority}, api_version")

    files = {
        "powers/b.lua": ranked(2, "context.event:cancel_event()"),
        "powers/c.lua": ranked(-1, ""),
    }
    arena = make_arena(lua_pack(ranked(3, ""), files, powers=["probe.lua", "b.lua", "c.lua"]))
    assert arena.join("ana").hit(arena.spawn("boss"), 10) == 0
    assert arena.log == ["-1", "2"]
    assert arena.effects(DamageCancelled)[0].by == "powers/b.lua"


def test_a_cancelled_spawn_leaves_no_boss(make_arena):
    arena = make_arena(lua_pack(power(on_spawn="context.event:cancel_event()")))
    assert not arena.spawn("boss").present


def test_death_ends_old_tasks_and_gives_new_ones_two_hundred_ticks(make_arena):
    every = "context.scheduler:run_every(1, function() print('{}') end)"
    arena = make_arena(lua_pack(power(on_spawn=every.format("old"), on_death=every.format("new"))))
    arena.join("ana").hit(arena.spawn("boss"), share=1)
    arena.advance(300)
    assert arena.log == ["new"] * 200


def test_a_stopped_power_gives_up_its_tasks_and_its_overrides(make_arena):
    body = """context.boss:set_ai_enabled(false)
      context.scheduler:run_after(5, function() print('late') end) error('stop')"""
    arena = make_arena(lua_pack(power(on_spawn=body), ai=True), allow_script_faults=True)
    elite = arena.spawn("boss")
    arena.advance(10)
    assert (elite.ai, arena.log) == (True, [])
