"""Weapon affinity."""

import pytest

from mobwright import HandsSwapped, Item, Skill
from mobwright.testing import Fighter
from tests.packs import pack
from tests.plugins.advanced_combat.abilities.field import Field, factors
from tests.plugins.advanced_combat.players import join_as


def affinity(field, foe, material):
    Fighter(field.arena, field.ana).equip(material and Item(material))
    field.hit(foe, amount=1)
    return factors(field.hits[-1][1]).get("weapon affinity", 1)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("adventurer", {"IRON_SWORD": 1.1, "IRON_HOE": 1.1, "BOW": 1.1, "TRIDENT": 1.1, None: 1}),
        ("paladin", {"IRON_SWORD": 1.1, "MACE": 1.1, "IRON_AXE": 0.8, "BREAD": 1, None: 1}),
        ("guardian", {"IRON_SPEAR": 1.1, "IRON_SWORD": 0.8}),
        ("ranger", {"BOW": 1.1, "CROSSBOW": 1.1, "TRIDENT": 0.8}),
        ("spellcaster", {"STICK": 1, "BLAZE_ROD": 1, "WOODEN_SPEAR": 0.8}),
    ],
)
def test_a_class_weapon_deals_a_tenth_more_and_another_a_fifth_less(form, expected):
    field = Field(form)
    foe = field.foe()
    assert {held: affinity(field, foe, held) for held in expected} == pytest.approx(expected)


def test_affinities_are_a_forms_own_skills_but_for_adventurer_and_paladin(arena):
    forms = arena.game.classes.forms
    apart = {
        form.id: set(form.weapon_affinities)
        for form in forms.values()
        if set(form.weapon_affinities) != set(form.foundation_skills) - {Skill.ARMOR}
    }
    assert apart == {"adventurer": set(Skill) - {Skill.ARMOR}, "paladin": {"SWORDS", "MACES"}}


def test_an_ability_goes_by_the_item_that_is_held_when_it_lands():
    field = Field("spellcaster", 10)
    field.foe(10)
    field.cast()
    Fighter(field.arena, field.ana).equip(Item("IRON_SWORD"))
    field.advance(6)
    assert factors(field.hits[0][1])["weapon affinity"] == pytest.approx(0.8)


def test_a_plain_mob_takes_the_same_from_a_class_weapon_as_from_any():
    lost = []
    for form in ("paladin", "ranger"):
        field = Field(form)
        ana = Fighter(field.arena, field.ana)
        ana.equip(Item("IRON_SWORD"))
        field.advance(20)
        ana.attack(cow := field.game.spawns.entity("COW", field.arena.at((0, 0, 2))))
        lost.append(cow.max_health - cow.health)
    assert lost == [6, 6]


def test_outside_the_controls_bring_affinity_but_no_passive(make_arena):
    arena = make_arena(pack(ai=False, healthMultiplier=100), disable=["skills", "gathering"])
    ana, boss = join_as(arena, "ana", "paladin"), arena.spawn("boss")
    ana.equip(Item("IRON_AXE"))
    without = arena.game.combat.hit(ana.player, boss, 100)
    arena.send(HandsSwapped(ana.id, sneaking=True), HandsSwapped(ana.id, sneaking=True))
    assert (without, arena.game.combat.hit(ana.player, boss, 100)) == pytest.approx((100, 80))


def test_the_off_class_reminder_comes_at_most_once_in_five_minutes():
    field = Field("ranger")
    foe, reminded = field.foe(), []
    for ticks in (0, 5_990, 10):
        field.advance(ticks)
        known = len(field.notices)
        affinity(field, foe, "IRON_SWORD")
        field.arena.catch_up()
        reminded.append(any("Off-class weapon: -20%" in line for line in field.notices[known:]))
    assert reminded == [True, False, True]
