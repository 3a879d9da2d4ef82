"""Plugins talk to each other through hooks that one of them declares."""

from typing import TypedDict

import attrs
import pytest

from mobwright import (
    Adjustable,
    Content,
    Game,
    Host,
    Kill,
    Log,
    Player,
    PluginFault,
    hookimpl,
    hookspec,
)


@attrs.define(kw_only=True)
class Bounty(Adjustable):
    hunter: Player


@hookspec
def before_bounty(bounty: Bounty) -> None: ...


@hookspec
def after_bounty(hunter: Player, coins: int) -> None: ...


@hookspec
def bounty_on(boss: str) -> "float | None": ...


@hookspec
def wanted_bosses() -> list[str] | None: ...


class Sheriff:
    hookspecs = (before_bounty, after_bounty, bounty_on, wanted_bosses)

    def __init__(self, game: Game):
        self._game = game

    @hookimpl
    def after_kill(self, kill: Kill):
        hooks, hunter = self._game.hooks, kill.shares[0].player
        bounty = Bounty(amount=hooks.ask(bounty_on, kill.elite.boss.id) or 10, hunter=hunter)
        if hooks.offer(before_bounty, bounty):
            hooks.tell(after_bounty, coins=int(bounty.amount), hunter=hunter)


class Banker:
    """Its name sorts before that of the plugin whose hooks it implements."""

    def __init__(self):
        self.paid, self.kills = [], 0

    @hookimpl
    def bounty_on(self, boss):
        return 100 if boss == "training_golem.yml" else None

    @hookimpl
    def before_bounty(self, bounty):
        bounty.scale("interest", 1.5)

    @hookimpl
    def after_bounty(self, coins):
        self.paid.append(coins)

    @hookimpl
    def after_kill(self):
        self.kills += 1


def kill_a_golem(arena):
    arena.join("ana").hit(arena.spawn("training_golem"), share=1)


def host_with(*plugins):
    return Host(Content.bundled(), installed=False, plugins=plugins)


def faults(host):
    return [(it.plugin, it.hook, it.error) for it in host.take_effects() if type(it) is PluginFault]


@pytest.mark.parametrize("step", [1, -1])
def test_one_plugin_answers_adjusts_and_hears_the_hooks_of_another(make_arena, step):
    banker = Banker()
    kill_a_golem(make_arena(plugins=[banker, Sheriff][::step]))
    assert banker.paid == [150]


def test_without_the_declaring_plugin_the_rest_of_the_other_works(make_arena):
    banker = Banker()
    arena = make_arena(plugins=[banker])
    kill_a_golem(arena)
    assert (banker.paid, banker.kills) == ([], 1)
    assert arena.host.plugins[-1].idle_hooks == ("after_bounty", "before_bounty", "bounty_on")


def test_the_hooks_of_a_bundled_plugin_that_is_off_do_no_harm(make_arena):
    class Fan:
        @hookimpl
        def after_ability_cast(self): ...

        @hookimpl
        def class_kits(self): ...

    arena = make_arena(plugins=[Fan], disable=["advanced_combat"])
    assert arena.host.plugins[-1].name == "fan"


def test_they_run_by_priority_then_by_name_and_one_that_raises_stops_no_other():
    heard = []

    def listener(name, **priority):
        def after_bounty(self):
            heard.append(name)
            assert name != "B"

        return type(name, (), {"after_bounty": hookimpl(**priority)(after_bounty)})

    plugins = (
        listener("C"),
        listener("A", trylast=True),
        listener("B"),
        listener("D", tryfirst=True),
    )
    host = host_with(Sheriff, *plugins)
    host.game.hooks.tell(after_bounty, None, 1)
    assert heard == ["D", "B", "C", "A"]
    assert [fault[:2] for fault in faults(host)] == [("b", "after_bounty")]


def test_an_answer_of_the_wrong_class_is_its_plugins_fault_and_the_next_counts():
    class Amateur:
        @hookimpl
        def bounty_on(self):
            return "a lot"

    host = host_with(Sheriff, Amateur, Banker)
    assert host.game.hooks.ask(bounty_on, "training_golem.yml") == 100
    problem = "TypeError: the answer must be float or None, not 'a lot'"
    assert faults(host) == [("amateur", "bounty_on", problem)]


def test_a_gathered_item_that_is_refused_is_the_fault_of_the_plugin_that_gave_it():
    class Poster:
        @hookimpl
        def wanted_bosses(self):
            return ["nobody.yml", "training_golem.yml"]

    host, wanted = host_with(Sheriff, Poster), []
    bosses = host.game.content.bosses
    host.game.hooks.gather(wanted_bosses, lambda by, it: wanted.append((by, bosses[it].id)))
    assert wanted == [("poster", "training_golem.yml")]
    assert faults(host) == [("poster", "wanted_bosses", "KeyError: 'nobody.yml'")]


@pytest.mark.parametrize(
    ("members", "fix"),
    [
        ({"after_bounty": hookimpl(lambda self, gold: None)}, "takes (hunter, coins)"),
        ({"after_bonuty": hookimpl(lambda self: None)}, "did you mean 'after_bounty'?"),
    ],
)
def test_a_mistake_in_an_implementation_is_told_as_for_the_hosts_own_hooks(members, fix):
    host = host_with(type("Deputy", (), members), Sheriff)
    ((plugin, hook, error),) = faults(host)
    assert (plugin, hook, fix in error) == ("deputy", "loading", True)
    assert [it.name for it in host.plugins] == ["sheriff"]


def test_an_optional_hook_may_be_spelt_almost_as_a_known_one():
    host = host_with(type("Tally", (), {"after_kills": hookimpl(optionalhook=True)(lambda _: 0)}))
    assert (faults(host), host.plugins[0].idle_hooks) == ([], ("after_kills",))


def declaring(name, function):
    function.__name__ = name
    return type("Rival", (), {"hookspecs": [hookspec(function)]})


@pytest.mark.parametrize(
    ("rival", "fix"),
    [
        (declaring("after_kill", lambda kill: None), "Mobwright has a hook 'after_kill' already"),
        (declaring("after_bounty", lambda gold: None), "sheriff has a hook 'after_bounty' already"),
        (declaring("after_duel", lambda *all: None), "must have plain parameters"),
        (declaring("after_duel", lambda winner=None: None), "with no defaults"),
    ],
)
def test_a_declaration_that_cannot_work_leaves_its_plugin_out(rival, fix):
    host = host_with(Sheriff, rival)
    ((plugin, _, error),) = faults(host)
    assert (plugin, fix in error, len(host.plugins)) == ("rival", True, 1)


def test_two_plugins_may_declare_a_hook_alike_and_both_are_heard():
    banker, rival = Banker(), declaring("after_bounty", lambda hunter, coins: None)
    host = host_with(Sheriff, rival, banker)
    host.game.hooks.tell(after_bounty, None, 1)
    host.game.hooks.tell(rival.hookspecs[0], None, 2)
    assert (banker.paid, faults(host)) == ([1, 2], [])


def test_a_wrong_call_is_the_callers_fault():
    host = host_with(Banker)
    with pytest.raises(TypeError, match="list it in the plugin's `hookspecs`"):
        host.game.hooks.tell(after_bounty, None, 1)
    host = host_with(Sheriff, Banker)
    with pytest.raises(TypeError, match="coins"):
        host.game.hooks.tell(after_bounty, None)
    assert faults(host) == []


def test_a_hook_that_fires_itself_twice_over_comes_to_an_end():
    class Echo:
        def __init__(self, game: Game):
            self._game = game

        @hookimpl
        def after_bounty(self):
            for coins in range(2):
                self._game.hooks.tell(after_bounty, None, coins)

    host = host_with(Sheriff, Echo)
    host.game.hooks.tell(after_bounty, None, 1)
    assert "past the limit of 32 nested events: after_bounty" in faults(host)[0][2]


def warnings(*plugins, **options):
    host = Host(Content.bundled(), plugins=plugins, **options)
    effects = host.take_effects()
    assert [it for it in effects if isinstance(it, PluginFault)] == []
    return [it.message for it in effects if isinstance(it, Log) and it.level == "warning"]


def test_a_hook_that_nobody_declares_is_warned_of_unless_a_disabled_plugin_may_declare_it():
    greeter = type("Greeter", (), {"on_player_join": hookimpl(lambda self, player: None)})
    assert warnings(greeter) == [
        "on_player_join of the plugin 'greeter' is never called: no plugin declares that hook; "
        "did you mean 'after_player_join'?"
    ]
    assert warnings(greeter, disable=["skills"]) == []
    optional = hookimpl(optionalhook=True)(lambda self: None)
    assert warnings(type("Fan", (), {"after_duel": optional})) == []


@pytest.mark.parametrize("hook", ["after_skill", "before_shop", "before_steal", "after_match"])
def test_a_name_near_a_known_hook_is_no_typo_if_its_parameters_differ(hook):
    host = host_with(type("Fan", (), {hook: hookimpl(lambda self, customer: None)}))
    assert (faults(host), host.plugins[0].idle_hooks) == ([], (hook,))


def test_a_declared_hook_may_be_spelt_almost_as_one_of_the_hosts():
    fan = type("Fan", (), {"after_kills": hookimpl(lambda self, kill: None)})
    host = host_with(fan, declaring("after_kills", lambda kill: None))
    assert (faults(host), host.plugins[0].hooks) == ([], ("after_kills",))


def test_installing_a_plugin_unloads_none_that_has_a_method_named_as_its_hook():
    (warning,) = warnings(Sheriff, type("Deputy", (), {"after_bounty": lambda self: None}))
    assert "after_bounty of the plugin 'deputy' is never called" in warning
    assert "lacks @hookimpl" in warning


def test_a_plugin_may_fire_its_hook_from_a_method_of_the_same_name():
    assert warnings(type("Marshal", (Sheriff,), {"bounty_on": lambda self, boss: 5})) == []


@pytest.mark.parametrize(
    "mistake",
    [
        {"after_kil": hookimpl(lambda self: None)},
        {"parts": [declaring("after_kill", lambda kill: None)]},
    ],
)
def test_a_plugin_that_does_not_load_takes_its_hooks_with_it(mistake):
    outlaw = type("Outlaw", (declaring("after_bounty", lambda gold: None),), mistake)
    host = host_with(Banker, outlaw, Sheriff)
    assert [fault[0] for fault in faults(host)] == ["outlaw"]
    assert [it.name for it in host.plugins] == ["banker", "sheriff"]
    assert "after_bounty" in host_with(Banker, outlaw).plugins[0].idle_hooks


def test_a_part_may_declare_hooks():
    banker = Banker()
    host = host_with(type("Town", (), {"parts": [Sheriff(None)]}), banker)
    host.game.hooks.tell(after_bounty, None, 3)
    assert banker.paid == [3]


class Poster(TypedDict):
    face: str


@pytest.mark.parametrize("hint", ["Unimported | None", Poster | None])
def test_an_annotation_that_only_a_type_checker_can_use_lets_any_answer_pass(hint):
    rival = declaring("poster_of", lambda boss: None)
    rival.hookspecs[0].__annotations__ = {"boss": "Unimported", "return": hint}
    host = host_with(rival, type("Artist", (), {"poster_of": hookimpl(lambda _: {"face": "x"})}))
    assert (host.game.hooks.ask(rival.hookspecs[0], "a"), faults(host)) == ({"face": "x"}, [])


def test_a_wrong_taker_or_event_is_the_callers_fault_and_bare_text_the_answerers():
    clerk = type("Clerk", (), {"wanted_bosses": hookimpl(lambda self: "a.yml")})
    host, taken = host_with(Sheriff, Banker, clerk), []
    with pytest.raises(TypeError, match="too many"):
        host.game.hooks.gather(wanted_bosses, lambda item: None)
    with pytest.raises(TypeError, match="event must be a Cancellable, not 5"):
        host.game.hooks.offer(before_bounty, 5)
    host.game.hooks.gather(wanted_bosses, lambda _, item: taken.append(item))
    problem = "TypeError: the answer must be a list; write ['a.yml']"
    assert (taken, faults(host)) == ([], [("clerk", "wanted_bosses", problem)])
