import itertools
import math

import attrs
import pytest

from mobwright import (
    BossPlaced,
    Content,
    DamageCancelled,
    Damaged,
    Game,
    Host,
    Joined,
    PlayerInfo,
    PluginFault,
    Skill,
    hookimpl,
    setting,
    settings_file,
)

ANA = PlayerInfo("ana", base_level=7)

BUNDLED = ["advanced_combat", "class_loot", "dungeons", "gathering", "skills", "wilds"]


def hit_with(*plugins, times=1, files=None):
    """The effects of direct hits of 10 on a golem that survives them."""
    host = Host(Content.from_texts(files or {}), plugins=plugins, explain=True)
    effects = host.step([Joined(ANA), BossPlaced("training_golem", level=100, id="golem")])
    for _ in range(times):
        host.game.combat.hit(host.game.world.entity(ANA.id), host.game.world.entity("golem"), 10)
    return effects + host.step()


def only(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def plugin(name, adjust):
    return type(name, (), {"before_elite_hit": hookimpl(lambda self, hit: adjust(hit))})


STEPS = [
    lambda hit: hit.scale("double", 2),
    lambda hit: hit.add("bonus", 5),
    lambda hit: hit.apply("cap", lambda amount: min(amount, 28), order=900),
]


@pytest.mark.parametrize("steps", list(itertools.permutations(STEPS)))
def test_steps_run_by_order_then_name_whatever_the_order_of_the_plugins(steps):
    (hit,) = only(Damaged, hit_with(*(plugin(f"P{n}", step) for n, step in enumerate(steps))))
    assert [(line.name, line.amount) for line in hit.working] == [
        ("base", 10),
        ("bonus", 15),
        ("double", 30),
        ("cap", 28),
    ]


def test_each_step_names_its_plugin():
    (hit,) = only(Damaged, hit_with(plugin("SprintBonus", STEPS[0])))
    assert [line.by for line in hit.working] == ["mobwright", "sprint_bonus"]


def test_a_cancelled_hit_names_its_plugin():
    effects = hit_with(plugin("Pacifist", lambda hit: hit.cancel()), plugin("Zealot", STEPS[0]))
    assert ([c.by for c in only(DamageCancelled, effects)], only(Damaged, effects)) == (
        ["pacifist"],
        [],
    )


def test_a_veto_comes_before_anything_else_sees_the_damage():
    class Truce:
        @hookimpl
        def is_damage_vetoed(self, attacker):
            return attacker.name == "ana"

    effects = hit_with(Truce, plugin("Broken", lambda hit: 1 / 0))
    assert only(Damaged | PluginFault, effects) == []


@pytest.mark.parametrize(
    "mistake",
    [
        lambda hit: 1 / 0,
        lambda hit: hit.scale("nan", math.nan),
        lambda hit: hit.apply("inf", lambda amount: math.inf),
        lambda hit: hit.apply("none", lambda amount: None),
        lambda hit: setattr(hit, "amount", math.nan),
    ],
)
def test_a_plugin_that_raises_is_named_once_then_by_count_and_the_others_go_on(mistake):
    effects = hit_with(plugin("Broken", mistake), plugin("Sound", STEPS[0]), times=12)
    assert [(f.plugin, f.hook, f.count) for f in only(PluginFault, effects)] == [
        ("broken", "before_elite_hit", 1),
        ("broken", "before_elite_hit", 10),
    ]
    assert [hit.amount for hit in only(Damaged, effects)] == [20] * 12


def test_a_plugins_timer_is_guarded_too():
    class Clockwork:
        def __init__(self, game: Game):
            game.clock.after(1, lambda: 1 / 0)

    assert [(f.plugin, f.hook) for f in only(PluginFault, hit_with(Clockwork))] == [
        ("clockwork", "a timer")
    ]


def test_a_plugin_that_raises_fails_a_test(make_arena):
    arena = make_arena(plugins=[plugin("Broken", lambda hit: 1 / 0)])
    with pytest.raises(AssertionError, match="the plugin broken failed in before_elite_hit"):
        arena.join("ana").hit(arena.spawn("training_golem"), 1)


def answering(name, answer, **priority):
    return type(name, (), {"skill_level": hookimpl(**priority)(lambda self: answer)})


@pytest.mark.parametrize(
    ("plugins", "level"),
    [
        ([], 7),
        ([answering("B", 2), answering("A", 3)], 3),
        ([answering("B", 2), answering("A", None)], 2),
        ([answering("B", 2, tryfirst=True), answering("A", 3)], 2),
        ([answering("B", 2), answering("A", 3, trylast=True)], 2),
        ([answering("B", 2), answering("A", "high")], 2),
    ],
)
def test_the_first_answer_wins_by_priority_then_name(plugins, level):
    host = Host(Content.bundled(), disable=["skills"], plugins=plugins)
    host.step([Joined(ANA)])
    assert host.game.players.skill_level(host.game.world.entity(ANA.id), Skill.AXES) == level


class Misspelt:
    @hookimpl
    def before_elite_hti(self, hit): ...


class Unmarked:
    def after_kill(self, kill): ...


class WrongArgument:
    @hookimpl
    def after_kill(self, event): ...


class Asynchronous:
    @hookimpl
    async def after_tick(self): ...


class Needy:
    def __init__(self, database): ...


@pytest.mark.parametrize(
    ("broken", "fix"),
    [
        (Misspelt, "did you mean 'before_elite_hit'?"),
        (Unmarked, "lacks @hookimpl"),
        (WrongArgument, "after_kill takes (kill)"),
        (Asynchronous, "must be a plain function"),
        (Needy, "'database' must be annotated"),
    ],
)
def test_a_plugin_that_cannot_load_is_named_with_its_fix(broken, fix):
    host = Host(Content.bundled(), plugins=[broken])
    (fault,) = host.take_effects()
    assert (fault.hook, fix in fault.error) == ("loading", True)
    assert [loaded.name for loaded in host.plugins] == BUNDLED


@settings_file("momentum.yml")
@attrs.define
class MomentumSettings:
    sprint_bonus: float = setting(0.1, minimum=0)


class Momentum:
    def __init__(self, settings: MomentumSettings):
        self._settings = settings

    @hookimpl
    def before_elite_hit(self, hit):
        hit.scale("momentum", 1 + self._settings.sprint_bonus)


@pytest.mark.parametrize(
    ("text", "damage"), [("", 11), ("sprintBonus: 0.5", 15), ("sprintBonus: -1", 11)]
)
def test_a_plugin_is_built_with_its_settings(text, damage):
    assert only(Damaged, hit_with(Momentum, files={"momentum.yml": text}))[0].amount == damage


@pytest.mark.parametrize(
    ("text", "switches", "off"),
    [
        ("", {}, []),
        ("", {"disable": ["skills"]}, ["skills"]),
        ("plugins: {disable: [skills, dungeons]}", {}, ["dungeons", "skills"]),
        ("plugins: {disable: [skills, dungeons]}", {"enable": ["skills"]}, ["dungeons"]),
    ],
)
def test_a_switch_overrides_the_settings_file(text, switches, off):
    host = Host(Content.from_texts({"mobwright.yml": text}), **switches)
    assert [plugin.name for plugin in host.plugins] == [it for it in BUNDLED if it not in off]


def test_an_unknown_switch_is_refused_with_the_nearest_name():
    with pytest.raises(ValueError, match="did you mean 'skills'"):
        Host(Content.bundled(), disable=["skils"])


def test_a_plugin_can_cancel_an_input():
    class Doorman:
        @hookimpl
        def before_input(self, arrival):
            if isinstance(arrival.input, Joined):
                arrival.cancel()

    host = Host(Content.bundled(), plugins=[Doorman])
    host.step([Joined(ANA)])
    assert host.game.world.players() == []


class Mistaken:
    def __init__(self, game: Game):
        self.game = game

    @hookimpl
    def before_elite_hit(self, hit):
        hit.add("bonus", 5)
        hit.scale("double", 2, order=None)

    @hookimpl
    def after_elite_spawn(self, elite):
        self.game.display.broadcast(elite.level)


def test_a_value_of_the_wrong_type_is_the_plugins_fault_and_the_tick_goes_on():
    effects = hit_with(Mistaken)
    assert [fault.hook for fault in only(PluginFault, effects)] == [
        "after_elite_spawn",
        "before_elite_hit",
    ]
    assert [damage.amount for damage in only(Damaged, effects)] == [15]
