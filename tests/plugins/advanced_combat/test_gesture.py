"""The F key, and the window that it opens."""

import pytest

from mobwright import (
    AbilityCast,
    Attacked,
    Clicked,
    ClientDescribed,
    HandsSwapped,
    HotbarPressed,
    InputsCaptured,
    Jumped,
    Location,
    MouseButton,
    Slot,
    SwapCapture,
    hookimpl,
)
from tests.packs import pack
from tests.plugins.advanced_combat.players import join_as

FORBIDDEN = {"AdvancedCombatSystem.yml": "allowClassAbilitiesOutsideEliteMobsWorlds: false"}


class Keyboard:
    """An Adventurer's. Each press takes a tick, and returns whether it was consumed."""

    def __init__(self, make_arena, files=None, *, inside=True):
        difficulty = "normal" if inside else None
        self.arena = make_arena(pack(files, ai=False), difficulty=difficulty, plugins=[self])
        self.ana = join_as(self.arena, "ana", "adventurer")
        self.id = self.ana.id
        self.arena.game.matches.start(self.arena.match)

    @hookimpl(trylast=True)
    def before_input(self, arrival):
        self._last = arrival

    def send(self, *inputs):
        self.arena.send(*inputs)
        return self._last.cancelled

    def f(self, sneaking=False):
        return self.send(HandsSwapped(self.id, sneaking))

    def key(self, key):
        return self.send(HotbarPressed(self.id, key))

    def click(self, button, **options):
        return self.send(Clicked(self.id, button, **options))

    def toggle(self):
        return self.f(sneaking=True), self.f(sneaking=True)

    @property
    def casts(self):
        return [each.name for each in self.arena.effects(AbilityCast)]

    @property
    def captures(self):
        return [each.swaps for each in self.arena.effects(InputsCaptured)]


@pytest.fixture
def inside(make_arena):
    return Keyboard(make_arena)


@pytest.fixture
def outside(make_arena):
    return Keyboard(make_arena, inside=False)


@pytest.mark.parametrize(
    ("ability", "presses"),
    [
        ("Dodge", [Keyboard.f, lambda it: it.key(1), lambda it: it.key(7)]),
        (
            "Haste",
            [lambda it: it.click(MouseButton.LEFT), lambda it: it.key(2), lambda it: it.key(8)],
        ),
        (
            "Resistance",
            [lambda it: it.click(MouseButton.RIGHT), lambda it: it.key(3), lambda it: it.key(9)],
        ),
    ],
)
def test_after_f_each_of_three_inputs_casts_the_slot_and_is_consumed(inside, ability, presses):
    for press in presses:
        assert (inside.f(), press(inside)) == (True, True)
    assert inside.casts == [ability] * 3


@pytest.mark.parametrize(("ticks", "casts"), [(12, ["Haste"]), (13, [])])
def test_the_window_lasts_12_ticks(inside, ticks, casts):
    inside.f()
    inside.arena.advance(ticks - 1)
    assert (inside.key(2), inside.casts) == (bool(casts), casts)


def test_f_while_sneaking_restarts_the_window_and_casts_nothing(inside):
    inside.f()
    inside.arena.advance(10)
    assert (inside.f(sneaking=True), inside.casts) == (True, [])
    inside.arena.advance(10)
    assert inside.key(2)


def test_jumping_selects_nothing_and_leaves_the_window_open(inside):
    inside.f()
    assert (inside.send(Jumped(inside.id)), inside.casts) == (False, [])
    assert inside.key(3)


def test_another_hotbar_key_closes_the_window_and_goes_through(inside):
    inside.f()
    assert (inside.key(5), inside.key(2), inside.casts) == (False, False, [])


def test_a_melee_hit_in_the_window_casts_and_does_no_damage(inside):
    boss = inside.arena.spawn("boss")
    inside.f()
    assert inside.send(Attacked(inside.id, boss.id))
    assert (inside.casts, inside.arena.damage_to(boss)) == (["Haste"], [])


def test_a_cast_that_fails_still_consumes_its_input_and_closes_the_window(inside):
    for _ in range(4):
        inside.f()
        assert inside.key(3)
    assert (inside.casts, inside.key(2)) == (["Resistance"] * 3, False)


def test_a_slot_is_cast_once_a_tick(inside):
    inside.send(*[HandsSwapped(inside.id), HotbarPressed(inside.id, 2)] * 2)
    assert inside.casts == ["Haste"]


def test_the_echoes_of_a_right_click_are_consumed_too(inside):
    boss, right = inside.arena.spawn("boss"), Clicked(inside.id, MouseButton.RIGHT)
    inside.f()
    assert inside.send(right, Clicked(inside.id, MouseButton.RIGHT, Slot.OFF_HAND))
    assert [inside.click(MouseButton.RIGHT, entity=boss.id) for _ in range(2)] == [True, False]
    assert inside.casts == ["Resistance"]


def test_a_respawn_closes_the_window(inside):
    inside.f()
    inside.arena.game.combat.hurt(inside.ana.player, 1000)
    inside.arena.game.players.revive(inside.ana.player, inside.ana.player.location)
    assert not inside.key(2)


def test_a_world_change_closes_the_window_and_keeps_the_toggle(outside):
    outside.toggle()
    outside.f()
    outside.ana.move_to(Location("nether", 0, 64, 0))
    assert (outside.key(2), outside.f(), outside.key(2)) == (False, True, True)


def test_outside_f_is_a_swap_until_two_sneaking_taps_turn_the_controls_on(outside):
    assert (outside.f(), outside.key(2)) == (False, False)
    assert outside.toggle() == (False, False)
    assert (outside.f(), outside.key(2), outside.casts) == (True, True, ["Haste"])
    outside.toggle()
    assert not outside.f()
    assert outside.captures == [SwapCapture.UPRIGHT, SwapCapture.NONE]


@pytest.mark.parametrize(
    "between", [lambda it: it.arena.advance(12), Keyboard.f], ids=["13 ticks", "an upright F"]
)
def test_two_taps_that_are_apart_toggle_nothing(outside, between):
    outside.f(sneaking=True)
    between(outside)
    outside.f(sneaking=True)
    assert not outside.f()


def test_the_toggle_lasts_until_logout(outside):
    outside.toggle()
    outside.ana.leave()
    join_as(outside.arena, "ana", "adventurer")
    assert not outside.f()


def test_the_server_can_forbid_the_toggle(make_arena):
    it = Keyboard(make_arena, inside=False)
    it.toggle()
    it.arena.reload(pack(FORBIDDEN))
    assert not it.f()
    it.toggle()
    assert (it.f(), "for dungeons on this server" in it.ana.messages[-1]) == (False, True)
    assert Keyboard(make_arena, FORBIDDEN).f()


def test_a_bedrock_player_has_no_f_input(inside):
    inside.send(ClientDescribed(inside.id, bedrock=True))
    assert (inside.f(), inside.f(), inside.key(2), inside.casts) == (False, False, False, [])
    assert inside.captures == [SwapCapture.ALL, SwapCapture.NONE]


def test_a_player_with_no_class_has_no_f_input(inside):
    assert not inside.send(HandsSwapped(inside.arena.join("ben").id))


def test_the_server_is_told_what_to_hold_back(inside):
    keys = (1, 2, 3, 7, 8, 9)
    assert inside.arena.effects(InputsCaptured) == [InputsCaptured(inside.id, "all", 12, keys)]


def test_a_hotbar_has_nine_keys(inside):
    with pytest.raises(AssertionError, match="from 1 to 9, not 0"):
        inside.key(0)
