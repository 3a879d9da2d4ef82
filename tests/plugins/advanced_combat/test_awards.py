"""Class XP."""

import pytest

from mobwright import Item, XpGained, hookimpl, unstyled
from tests.packs import pack
from tests.plugins.advanced_combat.players import cast, join_as, role


@pytest.fixture
def hunt(make_arena):
    """An instance whose boss has these keys, and Paladin 12 with skills at 30."""

    def start(files=None, *, difficulty="normal", plugins=(), **keys):
        arena = make_arena(pack(files, ai=False, **keys), difficulty=difficulty, plugins=plugins)
        return arena, join_as(arena, "ana", "paladin", 12, skills=30)

    return start


def class_xp(fighter, form="paladin"):
    return fighter.xp_gained(form, "classes")


@pytest.mark.parametrize(
    ("keys", "xp"),
    [
        ({"level": 10}, 50),
        ({"level": 25}, 312),
        ({"level": 50, "healthMultiplier": 7, "damageMultiplier": 1.4}, 4_258),
    ],
)
def test_a_kill_pays_half_the_level_squared_times_the_boss_factor(hunt, keys, xp):
    arena, ana = hunt(**keys)
    ana.hit(arena.spawn("boss"), 1e9)
    assert (class_xp(ana), class_xp(ana, "adventurer")) == (xp, 0)


def test_every_participant_gets_the_same_and_a_bystander_nothing(hunt):
    arena, ana = hunt()
    ben, cid = (join_as(arena, name, "paladin", 12, skills=30) for name in ("ben", "cid"))
    boss = arena.spawn("boss")
    ben.hit(boss, share=0.01)
    ana.hit(boss, 1e9)
    assert [class_xp(each) for each in (ana, ben, cid)] == [312, 312, 0]


def test_a_taunt_makes_a_participant(hunt):
    arena, ana = hunt()
    boss = arena.spawn("boss")
    cast(arena, ana, "signature")
    arena.join("ben", level=25).hit(boss, 1e9)
    assert class_xp(ana) == 312


def test_ability_damage_pays_class_and_armor_xp_but_no_weapon_xp(make_arena):
    arena = make_arena(pack(ai=False, level=10, healthMultiplier=0.1), difficulty="normal")
    ana = join_as(arena, "ana", "spellcaster", 10, skills=12)
    boss = arena.spawn("boss")
    cast(arena, ana, "signature")
    arena.advance(10)
    assert boss.dead
    # 100 x 0.1^0.6 is 25.1. Classes get half of that, and Armor a third.
    assert (class_xp(ana, "spellcaster"), ana.xp_gained("ARMOR")) == (12, 8)
    assert ana.xp_gained("SWORDS") == 0


@pytest.mark.parametrize("form", ["spellcaster", "summoner", "pyromancer"])
def test_a_bolt_a_minion_or_a_fire_trains_no_weapon_of_either_track(make_arena, form):
    files = pack(ai=False, healthMultiplier=0.05, scaledCombat=True)
    arena = make_arena(files, difficulty="normal")
    ana = join_as(arena, "ana", form, skills=100, at=(2, 0, 0))
    ana.equip(Item("IRON_SWORD"))
    boss = arena.spawn("boss", level=95)
    arena.game.bodies.face(ana.player, boss.location - ana.player.eyes)
    cast(arena, ana, "signature")
    arena.advance(80)
    assert boss.dead
    paid = {(it.track, it.skill) for it in arena.effects(XpGained)}
    assert paid == {("classes", form), ("skills", "ARMOR")}


@pytest.mark.parametrize(("health", "xp"), [(10, 312), (None, 0)])
def test_a_heal_that_restores_something_makes_a_participant(hunt, health, xp):
    arena, ana = hunt()
    ben = join_as(arena, "ben", "cleric", 12, skills=30)
    ana.command("em party invite ben")
    ben.command("em party accept")
    ana.hit(boss := arena.spawn("boss"), 1)
    arena.game.combat.set_health(ana.player, health or ana.player.max_health)
    arena.game.bodies.teleport(ben.player, ana.player.location.shifted(x=2))
    arena.game.bodies.face(ben.player, ana.player.eyes - ben.player.eyes)
    cast(arena, ben, "signature")
    ana.hit(boss, 1e9)
    assert class_xp(ben, "cleric") == xp


def test_a_level_costs_the_skill_curves_step_and_changes_no_skill(make_arena):
    arena = make_arena(pack(ai=False, level=3, dropsSkillXP=True), difficulty="normal")
    ana = join_as(arena, "ana", "adventurer", 1, skills=10)
    ana.hit(arena.spawn("boss"), 1e9)
    assert role(arena, ana) == ("adventurer", 1)
    ana.hit(arena.spawn("boss"), 1e9)
    assert (class_xp(ana, "adventurer"), role(arena, ana)) == (8, ("adventurer", 2))
    assert arena.game.players.skill_level(ana.player, "SWORDS") == 10


def test_nothing_is_banked_above_the_cap_and_the_player_is_told_why_once_in_15_s(make_arena):
    arena = make_arena(pack(ai=False, level=100), difficulty="normal")
    ana = join_as(arena, "ana", "cleric", 10, skills=11)

    def kill():
        ana.hit(arena.spawn("boss"), 1e12)
        return [line for line in map(unstyled, ana.messages) if line.startswith("Cleric 12")]

    assert kill() == []
    assert kill() == ["Cleric 12 needs Maces 12 (yours is 11) and Tridents 12 (yours is 11)."]
    assert (len(kill()), class_xp(ana, "cleric")) == (1, 8_500)
    arena.advance(300)
    assert len(kill()) == 2
    arena.command("em skill setAll ana 30")
    assert "level 11 (0/11,313 XP)" in ana.command("em class")[0]


def test_a_finished_band_names_the_forms_that_follow(make_arena):
    arena = make_arena(pack(ai=False), difficulty="normal")
    ana = join_as(arena, "ana", "paladin", 30, skills=50)
    ana.hit(arena.spawn("boss"), 1e9)
    assert "&ePaladin is finished; it leads to Guardian, Warlord." in ana.messages
    assert class_xp(ana) == 0


class Lockout:
    @hookimpl
    def before_kill(self, claims):
        claims.exclude(*claims.players)


@pytest.mark.parametrize(
    ("case", "xp"),
    [
        ({"difficulty": None}, 0),
        ({"dropsSkillXP": False}, 0),
        ({"reinforcement": True}, 0),
        ({"plugins": [Lockout]}, 0),
        ({"files": {"skills.yml": "skillSystemEnabled: false"}}, 0),
        ({"files": {"skills.yml": "skillWorldExclusions: [world]"}}, 0),
        ({"level": 7}, 24),
        ({"level": 6}, 0),
        ({"level": 6, "scaledCombat": True}, 18),
        ({"level": 6, "files": {"AntiExploit.yml": "enableFarmingProtection: false"}}, 18),
    ],
)
def test_which_kills_pay(hunt, case, xp):
    arena, ana = hunt(**case)
    ana.hit(arena.spawn("boss"), 1e9)
    assert class_xp(ana) == xp
