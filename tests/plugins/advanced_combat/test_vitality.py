"""The health and food mode."""

import pytest

from mobwright import (
    ActionBar,
    Ate,
    ClientDescribed,
    CombatHud,
    CombatHudHidden,
    HandsSwapped,
    HungerHeld,
    HungerReleased,
    InputsCaptured,
    Label,
    Location,
    SwapCapture,
)
from tests.packs import pack
from tests.plugins.advanced_combat.players import cast, join_as, role

OFF = {"AdvancedCombatSystem.yml": "enabled: false"}


@pytest.fixture
def inside(make_arena):
    """An instance, and a player with no class and no health from Armor."""

    def start(files=None, **keys):
        arena = make_arena(pack(files, ai=False, **keys), difficulty="normal", disable=["skills"])
        return arena, arena.join("ana", level=25)

    return start


def test_managed_content_adds_30_health_and_keeps_the_percentage(inside):
    arena, ana = inside()
    assert (ana.health, ana.player.max_health) == (50, 50)
    arena.game.combat.set_health(ana.player, 20)
    arena.game.matches.leave(ana.player)
    assert (ana.health, ana.player.max_health) == (8, 20)
    arena.game.matches.admit(arena.game.matches.open("deep", managed=True), [ana.player])
    arena.game.bodies.teleport(ana.player, Location("deep", 0, 64, 0))
    assert (ana.health, ana.player.max_health) == (20, 50)


def test_the_extra_health_raises_neither_a_strike_nor_its_limit(inside, make_arena):
    arena, ana = inside(damageMultiplier=100)
    plain = make_arena(pack(ai=False, damageMultiplier=100), disable=["skills"])
    ben = plain.join("ben", level=25)
    outside = plain.game.combat.strike(plain.spawn("boss"), ben.player)
    assert arena.game.combat.strike(arena.spawn("boss"), ana.player) == outside == 19


def test_hunger_is_held_and_eating_takes_twice_as_long_until_they_leave(inside):
    arena, ana = inside()
    assert arena.effects(HungerHeld) == [HungerHeld(ana.id, 19, 2)]
    assert not arena.effects(HungerReleased)
    arena.game.matches.leave(ana.player)
    assert arena.effects(HungerReleased) == [HungerReleased(ana.id)]


@pytest.mark.parametrize(("food", "health"), [("COOKED_BEEF", 12.8), ("BREAD", 6), ("CAKE", 0.4)])
def test_food_heals_its_saturation(inside, food, health):
    arena, ana = inside()
    arena.game.combat.set_health(ana.player, 10)
    arena.send(Ate(ana.id, food))
    assert ana.health == pytest.approx(10 + health)


def test_a_food_keeps_its_own_effects_and_its_poison_is_cut_short(inside):
    arena, ana = inside()
    arena.send(Ate(ana.id, "GOLDEN_APPLE"), Ate(ana.id, "SPIDER_EYE"))
    assert set(ana.player.statuses) == {"REGENERATION", "ABSORPTION", "POISON"}
    arena.advance(60)
    assert set(ana.player.statuses) == {"REGENERATION", "ABSORPTION"}


def test_out_of_combat_they_heal_1_percent_a_second_and_in_it_not_at_all(inside):
    arena, ana = inside()
    arena.game.combat.set_health(ana.player, 10)
    arena.advance(100)
    assert ana.health == 12.5
    ana.hit(arena.spawn("boss"), 1)
    arena.advance(399)
    assert ana.health == 12.5
    arena.advance(21)
    assert ana.health == 13.5


def burn_and_poison(arena, fighter):
    arena.game.statuses.ignite(fighter.player, 400)
    arena.game.statuses.apply_potion(fighter.player, "POISON", None)
    arena.game.statuses.apply_potion(fighter.player, "WITHER", 400)


@pytest.mark.parametrize("brought_in", [False, True])
def test_fire_and_poison_last_60_ticks_at_most(inside, brought_in):
    arena, ana = inside()
    arena.game.matches.leave(ana.player)
    if brought_in:
        burn_and_poison(arena, ana)
    arena.game.matches.admit(arena.game.matches.open("deep", managed=True), [ana.player])
    ana.move_to(Location("deep", 0, 64, 0))
    if not brought_in:
        burn_and_poison(arena, ana)
    arena.advance(59)
    assert set(ana.player.statuses) == {"BURNING", "POISON", "WITHER"}
    arena.advance()
    assert set(ana.player.statuses) == {"WITHER"}


def test_a_protected_packages_own_world_is_managed(make_arena):
    guild = "isEnabled: true\ncontentType: HUB\nname: Guild\nworldName: guild"
    arena = make_arena({"content_packages/guild.yml": guild})
    ana = arena.join("ana", at=Location("guild", 0, 64, 0))
    assert ana.player.max_health == 50


def test_controls_in_an_ordinary_world_bring_no_health_or_food_mode(make_arena):
    arena = make_arena(disable=["skills"])
    ana = join_as(arena, "ana", "adventurer")
    arena.send(HandsSwapped(ana.id, sneaking=True), HandsSwapped(ana.id, sneaking=True))
    assert arena.game.classes.has_controls(ana.player)
    assert (ana.player.max_health, arena.effects(HungerHeld)) == (20, [])


@pytest.mark.parametrize("off", [{"content": OFF}, {"disable": ["skills", "advanced_combat"]}])
def test_disabled_it_changes_no_health_input_or_hud(make_arena, off):
    with_class = make_arena()
    ana = with_class.join("ana", level=10)
    assert with_class.command("em class test set ana paladin 10") == ["ana is now Paladin 10."]
    arena = with_class.restart(**{"disable": ["skills"], "difficulty": "normal", **off})
    ana = arena.join("ana", level=10, operator=True)
    arena.send(ClientDescribed(ana.id, has_hud_pack=True), HandsSwapped(ana.id))
    arena.game.combat.set_health(ana.player, 10)
    arena.send(Ate(ana.id, "BREAD"))
    arena.advance(110)
    assert (ana.health, ana.player.max_health, role(arena, ana)) == (10 + 4 + 1, 20, None)
    kinds = (HungerHeld, InputsCaptured, CombatHud, ActionBar, Label)
    assert ([it for kind in kinds for it in arena.effects(kind)], ana.messages) == ([], [])
    again = arena.restart(content=None, disable=())
    ana = again.join("ana", level=10)
    again.advance()
    assert role(again, ana) == ("paladin", 10)


def test_a_reload_that_disables_it_undoes_health_input_hud_and_casts(make_arena):
    arena = make_arena(disable=["skills"], difficulty="normal")
    ana = join_as(arena, "ana", "paladin", 10)
    arena.send(ClientDescribed(ana.id, has_hud_pack=True))
    cast(arena, ana, "mobility")
    assert (ana.player.max_health, ana.player.vehicle.type) == (50, "HORSE")
    arena.reload(OFF)
    arena.advance()
    assert (ana.health, ana.player.max_health, ana.player.speed) == (20, 20, 0.1)
    assert (ana.player.statuses, ana.player.vehicle, role(arena, ana)) == ({}, None, None)
    assert arena.effects(HungerReleased) == [HungerReleased(ana.id)]
    assert arena.effects(CombatHudHidden) == [CombatHudHidden(ana.id)]
    assert arena.effects(InputsCaptured)[-1] == InputsCaptured(ana.id, SwapCapture.NONE)
    assert arena.effects(Label)[-1].text is None
    arena.reload({})
    arena.advance()
    assert (ana.player.max_health, role(arena, ana)) == (50, ("paladin", 10))
