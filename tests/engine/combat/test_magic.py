"""Staves and wands. A level 25 elite has 70 health, so a matched hit of power 1 is 23.33."""

import pytest

from mobwright import AttackKind, Clicked, Equipment, Item, MouseButton, Skill, hookimpl
from tests.packs import pack

NO_PROVIDER = {"AdvancedCombatSystem.yml": "provideMagicWeapons: false"}


def magic(kind, level=25, **enchantments):
    named = {
        name if name.isupper() else f"freeminecraftmodels:{name}": value
        for name, value in enchantments.items()
    }
    material = "WOODEN_SPEAR" if kind == "STAVES" else "BLAZE_ROD"
    return Item(material, level=level, weapon_type=kind, enchantments=named)


class Hits:
    def __init__(self):
        self.seen = []

    @hookimpl
    def before_elite_hit(self, hit):
        self.seen.append(hit)


@pytest.fixture
def range_with(make_arena):
    def start(weapon, at=(10, 0, 0), files=None):
        hits = Hits()
        content = pack(files, ai=False, healthMultiplier=20)
        arena = make_arena(content, plugins=[hits], disable=["skills"])
        ana = arena.join("ana", level=25, at=at, equipment=Equipment(main_hand=weapon))
        return arena, ana, arena.spawn("boss"), hits.seen

    return start


def fire(arena, fighter, button=MouseButton.RIGHT):
    arena.send(Clicked(fighter.id, button))
    arena.advance(9)


def amounts(arena, victim):
    return [each.amount for each in arena.damage_to(victim)]


@pytest.mark.parametrize("button", MouseButton)
def test_either_click_sends_a_wands_missile_along_the_look(range_with, button):
    arena, ana, boss, hits = range_with(magic("WANDS"))
    fire(arena, ana, button)
    assert amounts(arena, boss) == [15.68]
    assert (hits[0].attack, hits[0].skill) == (AttackKind.MISSILE, Skill.WANDS)


@pytest.mark.parametrize(("kind", "wait"), [("WANDS", 11), ("STAVES", 40)])
def test_a_weapon_waits_between_casts(range_with, kind, wait):
    arena, ana, boss, _ = range_with(magic(kind), at=(2, 0, 0))
    for _ in range(2 * wait + 1):
        arena.send(Clicked(ana.id, MouseButton.RIGHT))
    arena.advance(3)
    assert len(amounts(arena, boss)) == 3


def test_a_staffs_fireball_hurts_every_mob_in_its_blast_and_no_player(range_with):
    arena, ana, boss, hits = range_with(magic("STAVES"))
    near, far = arena.spawn("boss", at=(0, 0, 2)), arena.spawn("boss", at=(0, 0, 3.5))
    ben = arena.join("ben", at=(0, 0, -1))
    fire(arena, ana)
    assert [amounts(arena, each) for each in (boss, near, far, ben)] == [[29.17], [29.17], [], []]
    assert hits[0].cast == hits[1].cast is not None


def test_blast_radius_widens_the_blast_and_ignition_sets_it_burning(range_with):
    arena, ana, _, _ = range_with(magic("STAVES", blast_radius=2, ignition=1))
    far = arena.spawn("boss", at=(0, 0, 3.5))
    fire(arena, ana)
    assert amounts(arena, far) == [29.17]
    assert "BURNING" in far.statuses


def test_a_staffs_strike_has_no_charge_and_comes_every_12_ticks(range_with):
    arena, ana, boss, hits = range_with(magic("STAVES"), at=(1, 0, 0))
    for _ in range(13):
        arena.game.bodies.teleport(boss, arena.at((0, 0, 0)))
        ana.attack(boss)
    assert amounts(arena, boss) == [10.5, 10.5]
    assert {hit.attack for hit in hits} == {AttackKind.STAFF_STRIKE}


def test_multicast_sends_one_more_missile_a_level_at_other_elites_ahead(range_with):
    arena, ana, boss, _ = range_with(magic("WANDS", multicast=1))
    beside, wide, behind = (arena.spawn("boss", at=at) for at in [(0, 0, 3), (0, 0, 6), (14, 0, 0)])
    fire(arena, ana)
    hit = [amounts(arena, each) for each in (boss, beside, wide, behind)]
    assert hit == [[15.68], [15.68], [], []]


def test_power_on_the_weapon_counts_and_strength_does_not(range_with):
    arena, ana, boss, _ = range_with(magic("WANDS", POWER=4))
    arena.game.statuses.apply_potion(ana.player, "STRENGTH", 100)
    fire(arena, ana)
    assert amounts(arena, boss) == [17.25]


@pytest.mark.parametrize("material", ["STICK", "WOODEN_SPEAR", "BLAZE_ROD"])
def test_a_plain_stick_spear_or_rod_is_no_magic_weapon(range_with, material):
    arena, ana, boss, _ = range_with(Item(material, level=25))
    fire(arena, ana)
    assert not amounts(arena, boss)


def test_without_a_provider_nothing_is_cast(range_with):
    arena, ana, boss, _ = range_with(magic("WANDS"), files=NO_PROVIDER)
    fire(arena, ana)
    assert not amounts(arena, boss)
