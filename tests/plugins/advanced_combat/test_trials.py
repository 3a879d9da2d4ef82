import pytest

from mobwright import Content, Location, MatchChanged, Outcome, hookimpl, unstyled
from mobwright.check import check
from tests.packs import boss, power
from tests.plugins.advanced_combat.players import join_as, join_ready_for, role

TO_THE_FIGHT_TICKS = 63


def tutor(form="paladin", level=10, source=None, files=None, **keys):
    """An operator's folder, whose own instructor goes over the bundled one."""
    keys = {"ai": False, "powers": ["lesson.lua"], "classTrial": {"class": form}, **keys}
    return {
        "custombosses/tutor.yml": boss(level=level, **keys),
        "powers/lesson.lua": source or power(on_spawn=""),
        **(files or {}),
    }


class Trial:
    """Ana, with 10,000 coins, who may try for Paladin at a fee of 500."""

    def __init__(self, arena, **options):
        self.arena = arena
        self.ana = join_ready_for(arena, "ana", "paladin", **options)

    def ask(self):
        return self.ana.command("em class trial paladin 500")

    def begin(self):
        self.ask()
        self.arena.advance(TO_THE_FIGHT_TICKS)
        return self

    @property
    def instructor(self):
        (instructor,) = self.arena.entities("ZOMBIE")
        return instructor

    @property
    def coins(self):
        return self.arena.game.items.coins(self.ana.player)

    @property
    def is_home(self):
        return self.ana.player.world == "world" and not self.arena.game.matches.of(self.ana.player)

    @property
    def outcome(self):
        return self.arena.effects(MatchChanged)[-1].outcome

    def was_told(self, words):
        return any(words in unstyled(line) for line in self.ana.messages)


@pytest.fixture
def trial(make_arena):
    def start(content=None, *, ana=None, **options):
        return Trial(make_arena(content or tutor(), **options), **(ana or {}))

    return start


@pytest.mark.parametrize("disable", [(), ["dungeons"], ["dungeons", "skills", "class_loot"]])
def test_a_win_unlocks_and_selects_the_form_which_is_active_once_the_run_closes(trial, disable):
    it = trial(disable=disable)
    home = it.ana.player.location
    it.ana.command("em class trial paladin")
    it.ana.choose("Pay 500 coins")
    it.arena.advance(TO_THE_FIGHT_TICKS)
    assert (it.coins, it.instructor.level, it.ana.player.max_health >= 50) == (9_500, 10, True)
    it.ana.hit(it.instructor)
    assert role(it.arena, it.ana) == ("adventurer", 10)
    it.arena.advance(61)
    assert (it.outcome, role(it.arena, it.ana)) == (Outcome.VICTORY, ("paladin", 1))
    assert it.ana.player.location.distance_to(home) < 0.01
    assert it.ask() == ["Sorry, you have won the Paladin trial already."]


@pytest.mark.parametrize(
    ("form", "multiplier", "fee"),
    [
        ("adventurer", 3, "1 coin"),
        ("ranger", 1, "500 coins"),
        ("sniper", 1, "1,500 coins"),
        ("arbalist", 1, "3,000 coins"),
        ("artillerist", 1, "4,500 coins"),
        ("ranger", 0.5, "200 coins"),
    ],
)
def test_the_fee_follows_the_level_of_admission(make_arena, form, multiplier, fee):
    arena = make_arena({"EconomySettings.yml": f"currencyShowerTierMultiplier: {multiplier}"})
    ana = join_ready_for(arena, "ana", form)
    assert ana.command(f"em class info {form}")[-1].endswith(f"{fee})")


def test_nothing_is_charged_until_the_instructor_stands(trial):
    it = trial()
    it.ask()
    it.arena.advance(30)
    assert (it.coins, it.is_home, it.arena.entities("ZOMBIE")) == (10_000, False, [])


@pytest.mark.parametrize(
    ("ana", "line", "reason"),
    [
        ({"level": 9}, "paladin 500", "needs Armor 10 (yours is 9), Swords 10 (yours is 9), Adv"),
        ({"level": 30}, "guardian 1500", "needs Paladin 30 (it is locked)"),
        ({}, "paladin 400", "the fee is now 500 coins"),
        ({"coins": 499}, "paladin 500", "costs 500 coins, and you have 499"),
    ],
)
def test_admission_is_refused_with_the_reason(trial, ana, line, reason):
    it = trial(ana=ana)
    assert reason in it.ana.command(f"em class trial {line}")[0]
    it.arena.advance(3)
    assert it.is_home


def test_nobody_enters_a_trial_from_a_run_or_twice(trial):
    assert "finish your present run" in trial(difficulty="normal").ask()[0]
    it = trial()
    it.arena.worlds.delay_ticks = 10
    it.ask()
    assert "is being prepared" in it.ask()[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (tutor(level=11), "must have 'level: 10'"),
        (tutor(powers=[]), "needs a Lua power"),
        (
            tutor(files={"custombosses/twin.yml": tutor()["custombosses/tutor.yml"]}),
            "instructs paladin too",
        ),
    ],
)
def test_an_unfit_instructor_bars_entry_and_is_named_in_the_log_and_by_check(trial, content, cause):
    it = trial(content)
    assert "has no instructor" in it.ask()[0]
    assert cause in it.arena.log[-1]
    problems = check(Content.from_texts(content)).diagnostics
    assert any(cause in each.message and each.code == "class-trial" for each in problems)


def test_a_disabled_instructor_bars_entry(trial):
    it = trial({"custombosses/class_trial_paladin.yml": boss(isEnabled=False)})
    assert "has no instructor" in it.ask()[0]
    assert "no enabled boss has 'classTrial.class: paladin'" in it.arena.log[-1]


def test_check_suggests_the_class_that_was_meant():
    problems = check(Content.from_texts(tutor("paladdin"))).diagnostics
    assert any("did you mean 'paladin'?" in each.message for each in problems)


@pytest.mark.parametrize(
    "lose",
    [
        lambda it: it.arena.game.combat.hurt(it.ana.player, 1000),
        lambda it: it.ana.command("em class quit"),
        lambda it: it.arena.game.matches.leave(it.ana.player),
        lambda it: it.arena.game.bodies.teleport(it.ana.player, Location("world", 0, 64, 0)),
    ],
    ids=["dies", "quits", "leaves", "is taken away"],
)
def test_a_defeat_keeps_the_fee_and_sends_the_challenger_home_alive(trial, lose):
    it = trial().begin()
    lose(it)
    it.arena.advance(7)
    assert (it.outcome, it.coins, it.is_home) == (Outcome.DEFEAT, 9_500, True)
    assert (role(it.arena, it.ana), it.ana.player.alive) == (("adventurer", 10), True)
    assert not it.arena.entities("ZOMBIE")
    assert it.begin().coins == 9_000


def test_after_6000_ticks_the_trial_is_lost(trial):
    it = trial(disable=["skills", "gathering"]).begin()
    it.arena.advance(5_990)
    assert not it.is_home
    it.arena.advance(15)
    assert (it.outcome, it.coins, it.is_home) == (Outcome.DEFEAT, 9_500, True)


def test_logging_out_keeps_the_fee(trial):
    it = trial().begin()
    it.ana.leave()
    it.ana = it.arena.join("ana")
    it.arena.advance(2)
    assert it.coins == 9_500


@pytest.mark.parametrize(
    ("abort", "reason"),
    [
        (lambda it: it.arena.game.spawns.remove(it.instructor), "has vanished"),
        (
            lambda it: it.arena.game.bodies.teleport(it.instructor, it.arena.at((0, 0, 0))),
            "vanished",
        ),
        (lambda it: it.ana.hit(it.instructor, 1), "powers has stopped"),
        (
            lambda it: it.arena.game.matches.close(it.arena.game.matches.of(it.ana.player)),
            "shut down",
        ),
        (
            lambda it: it.arena.reload(tutor(files={"AdvancedCombatSystem.yml": "enabled: false"})),
            "turned off",
        ),
    ],
)
def test_an_aborted_trial_is_refunded(trial, abort, reason):
    faulty = power(on_boss_damaged_by_player="error('broken')")
    it = trial(tutor(source=faulty), allow_script_faults=True).begin()
    assert it.coins == 9_500
    abort(it)
    it.arena.advance(7)
    assert (it.outcome, it.coins, it.is_home, it.was_told(reason)) == (None, 10_000, True, True)


def test_a_power_that_does_not_start_costs_nothing(trial):
    it = trial(tutor(source=power(on_spawn="error('broken')")), allow_script_faults=True).begin()
    assert (it.coins, it.is_home, it.was_told("refunded")) == (10_000, True, False)


def test_an_arena_that_cannot_be_made_costs_nothing(trial):
    it = trial()
    it.arena.worlds.copy_failure = "the disk is full"
    assert (it.begin().coins, it.is_home, it.was_told("could not be made")) == (10_000, True, True)


def test_one_who_spends_the_fee_in_the_countdown_is_sent_home(trial):
    it = trial()
    it.ask()
    it.arena.advance(10)
    it.arena.game.items.charge_coins(it.ana.player, 9_900)
    it.arena.advance(60)
    assert (it.coins, it.is_home, it.was_told("can no longer pay")) == (100, True, True)


@pytest.mark.parametrize("crash", [False, True])
def test_a_stop_or_a_crash_refunds_the_fee_once(make_arena, crash):
    arena = make_arena(tutor("adventurer", 1))
    ana = arena.join("ana")
    arena.advance()
    arena.game.items.refund_coins(ana.player, 7)
    ana.command("em class trial adventurer 1")
    arena.advance(TO_THE_FIGHT_TICKS)
    assert arena.game.items.coins(ana.player) == 6
    for _ in range(2):
        arena = arena.restart(crash=crash)
        ana = arena.join("ana")
        arena.advance(2)
        assert arena.game.items.coins(ana.player) == 7


def test_each_challenger_has_an_arena_to_themselves(trial):
    it = trial().begin()
    game, instructor = it.arena.game, it.instructor
    ben = join_as(it.arena, "ben", "paladin")
    assert not game.matches.watch(game.matches.of(it.ana.player), ben.player)
    ben.move_to(instructor.location.shifted(x=1))
    assert (ben.hit(instructor, 1), game.combat.strike(instructor, ben.player)) == (0, 0)
    assert game.combat.strike(instructor, it.ana.player) > 0
    cid = join_ready_for(it.arena, "cid", "paladin")
    cid.command("em class trial paladin 500")
    it.arena.advance(2)
    assert cid.player.world not in ("world", it.ana.player.world)


def test_another_plugin_can_turn_a_challenger_away(trial):
    class Doorman:
        @hookimpl
        def before_match_join(self, admission):
            admission.cancel()

    it = trial(plugins=[Doorman]).begin()
    assert (it.coins, it.is_home, it.was_told("did not admit")) == (10_000, True, True)


def test_the_way_into_the_arena_hints_at_the_abilities_once(trial):
    heard = trial().begin().ana.messages
    assert sum("Press F, then" in line for line in heard) == 1
