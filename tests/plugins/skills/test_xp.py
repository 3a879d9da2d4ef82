import pytest

from mobwright import (
    Item,
    Joined,
    Location,
    PlayerInfo,
    Skill,
    Slot,
    XpGained,
    hookimpl,
    skill_of,
    xp_to_next_level,
)

MATCHED = {"SWORDS": 25, "BOWS": 25, "ARMOR": 25}


def kill(arena, ana):
    ana.hit(arena.spawn("boss"), share=1)
    return {gain.skill: gain.amount for gain in arena.effects(XpGained)}


@pytest.mark.parametrize(("level", "xp"), [(1, 1), (10, 100), (25, 625), (50, 2500), (100, 10_000)])
def test_an_elite_pays_its_level_squared_and_a_third_of_that_to_armor(hunt, level, xp):
    arena, ana = hunt(dict.fromkeys(MATCHED, level), level=level)
    kill(arena, ana)
    assert (ana.xp_gained("SWORDS"), ana.xp_gained("ARMOR")) == (xp, xp // 3)


@pytest.mark.parametrize(
    ("item", "skill"),
    [
        (Item("COPPER_SWORD"), Skill.SWORDS),
        (Item("IRON_AXE"), Skill.AXES),
        (Item("BOW"), Skill.BOWS),
        (Item("CROSSBOW"), Skill.CROSSBOWS),
        (Item("TRIDENT"), Skill.TRIDENTS),
        (Item("STONE_HOE"), Skill.HOES),
        (Item("MACE"), Skill.MACES),
        (Item("WOODEN_SPEAR"), Skill.SPEARS),
        (Item("WOODEN_SPEAR", weapon_type="STAVES"), Skill.STAVES),
        (Item("BLAZE_ROD", weapon_type="WANDS"), Skill.WANDS),
        (Item("IRON_SWORD", weapon_type="FLAILS"), None),
        (Item("IRON_PICKAXE"), None),
        (Item("IRON_HELMET"), None),
        (None, None),
    ],
)
def test_only_the_main_hands_weapon_skill_gains(hunt, item, skill):
    arena, ana = hunt(level=5)
    ana.equip(Item("BOW"), Slot.OFF_HAND)
    ana.equip(item)
    assert kill(arena, ana) == ({skill: 25} if skill else {}) | {"ARMOR": 8}


def test_elytra_belongs_to_armor():
    assert skill_of(Item("ELYTRA")) is Skill.ARMOR


def test_the_weapon_at_the_kill_gains_for_weapon_damage_alone(hunt):
    arena, ana = hunt(MATCHED)
    boss = arena.spawn("boss")
    ana.hit(boss, 14)
    ana.equip(Item("BOW"))
    arena.game.combat.hit(ana.player, boss, 56, by_weapon=False)
    assert [ana.xp_gained(skill) for skill in ("SWORDS", "BOWS", "ARMOR")] == [0, 125, 208]


@pytest.mark.parametrize(
    ("skills", "gained"),
    [
        ({"SWORDS": 30, "ARMOR": 31}, {"SWORDS": 625}),
        ({"SWORDS": 31, "ARMOR": 30}, {"ARMOR": 208}),
    ],
)
def test_a_skill_more_than_five_above_the_elite_gains_nothing_and_is_told_once(
    hunt, skills, gained
):
    arena, ana = hunt(skills)
    assert kill(arena, ana) == gained
    kill(arena, ana)
    assert ["nothing" in message for message in ana.messages] == [True]


def test_an_elite_counts_as_at_most_five_above_the_combat_level(hunt):
    arena, ana = hunt({"SWORDS": 30, "BOWS": 20, "ARMOR": 25}, level=40)
    assert kill(arena, ana) == {"SWORDS": 900, "ARMOR": 300}
    assert "combat level 25, a level 40 elite" in ana.messages[0]


def test_without_farming_protection_there_is_no_window(hunt):
    arena, ana = hunt(
        {"SWORDS": 50}, {"AntiExploit.yml": "enableFarmingProtection: false"}, level=40
    )
    assert kill(arena, ana) == {"SWORDS": 1600, "ARMOR": 533}


@pytest.mark.parametrize(("setting", "xp"), [("", 2861), ("useBossXpFactor: false", 625)])
def test_a_tougher_boss_pays_more_unless_that_is_turned_off(hunt, setting, xp):
    arena, ana = hunt(MATCHED, {"skills.yml": setting}, healthMultiplier=10, damageMultiplier=2)
    # 625 * 10^0.6 * 1.15 = 2861.4
    assert kill(arena, ana)["SWORDS"] == xp


@pytest.mark.parametrize(
    ("files", "keys"),
    [
        ({"skills.yml": "skillSystemEnabled: false"}, {}),
        ({"skills.yml": "skillWorldExclusions: [' WORLD ']"}, {}),
        ({}, {"dropsSkillXP": False}),
        ({}, {"reinforcement": True}),
    ],
)
def test_some_kills_pay_nobody(hunt, files, keys):
    assert kill(*hunt(MATCHED, files, **keys)) == {}


@pytest.mark.parametrize(
    ("perks", "gained"),
    [
        (["double.all"], {"SWORDS": 1250, "ARMOR": 416}),
        (["10percentboost.swords"], {"SWORDS": 687, "ARMOR": 208}),
        (["25percentboost.all", "150percentboost.armor"], {"SWORDS": 781, "ARMOR": 520}),
        (["quadruple.all", "customboost.swords"], {"SWORDS": 1062, "ARMOR": 832}),
    ],
)
def test_the_first_perk_held_applies(hunt, perks, gained):
    permissions = [f"elitemobs.perks.xp.{perk}" for perk in perks]
    files = {"skills.yml": "customXpPerkMultiplier: 1.7"}
    assert kill(*hunt(MATCHED, files, permissions=permissions)) == gained


def test_a_listener_changes_or_cancels_a_gain_after_the_perk(hunt):
    class Festival:
        @hookimpl
        def before_xp_gain(self, gain):
            gain.add("festival", 0.5 + gain.elite.level)
            if gain.skill == "ARMOR":
                gain.cancel()

    arena, ana = hunt(MATCHED, plugins=[Festival], permissions=["elitemobs.perks.xp.double.all"])
    assert kill(arena, ana) == {"SWORDS": 1275}


def test_the_combat_level_is_the_mean_of_the_two_best_weapons_and_armor(hunt):
    arena, ana = hunt({"SWORDS": 5, "WANDS": 40, "BOWS": 30, "ARMOR": 22})
    assert arena.game.players.combat_level(ana.player) == 30


@pytest.mark.parametrize(
    ("setting", "health"), [("", 68), ("armorSkillHealthBonusEnabled: false", 20)]
)
def test_each_armor_level_above_one_gives_a_heart(hunt, setting, health):
    _, ana = hunt(MATCHED, {"skills.yml": setting})
    assert (ana.health, ana.player.max_health) == (health, health)


def test_health_left_by_the_armor_bonus_is_gone_at_the_next_join_without_it(hunt):
    arena, ana = hunt()
    arena.command("em skill set ana armor 25")
    assert ana.player.max_health == 68
    settings = """
      armorSkillHealthBonusEnabled: false
      forceDefaultHealthWhenArmorSkillHealthBonusDisabled: true
    """
    ana = arena.restart(content={"skills.yml": settings}).join("ana")
    assert (ana.health, ana.player.max_health) == (20, 20)


@pytest.mark.parametrize(
    ("bonus", "forced", "found", "health"),
    [
        (False, False, 30, 30),
        (False, False, 10, 10),
        (False, True, 30, 20),
        (False, True, 10, 20),
        (True, True, 30, 78),
    ],
)
def test_without_the_armor_bonus_health_is_left_as_found_unless_forced(
    make_arena, bonus, forced, found, health
):
    settings = f"""
      armorSkillHealthBonusEnabled: {bonus}
      forceDefaultHealthWhenArmorSkillHealthBonusDisabled: {forced}
    """
    arena = make_arena({"skills.yml": settings})
    info = PlayerInfo("ana", base_level=25, base_health=found)
    arena.send(Joined(info))
    ana = arena.game.world.entity(info.id)
    assert (ana.health, ana.max_health) == (health, health)


@pytest.mark.parametrize("found", [0, -1, float("nan"), float("inf")])
def test_a_player_with_no_real_health_is_refused(make_arena, found):
    arena = make_arena({})
    (refusal,) = arena.host.step([Joined(PlayerInfo("ana", base_health=found))])
    assert "a base health must be from 1" in refusal.reason


def test_in_an_excluded_world_every_skill_is_one_and_health_is_clamped(hunt):
    arena, ana = hunt(MATCHED, {"skills.yml": "skillWorldExclusions: [event]"})
    ana.move_to(Location("Event", 0, 64, 0))
    assert (arena.game.players.skill_level(ana.player, Skill.SWORDS), ana.health) == (1, 20)


def test_with_the_plugin_off_nobody_gains_and_skills_stay_at_the_base_level(make_arena):
    arena = make_arena(disable=["skills", "gathering"])
    ana, golem = arena.join("ana", level=25), arena.spawn("training_golem", level=25)
    ana.attack(golem)
    ana.hit(golem, share=1)
    assert (arena.damage_to(golem)[0].amount, arena.effects(XpGained)) == (23.33, [])


def test_a_group_shares_xp_by_damage(hunt):
    arena, ana = hunt(MATCHED)
    boss, ben = arena.spawn("boss"), arena.join("ben", level=25)
    ana.hit(boss, share=0.6)
    ben.hit(boss, share=0.4)
    assert [it.xp_gained(skill) for it in (ana, ben) for skill in MATCHED] == [
        375,
        0,
        125,
        250,
        0,
        83,
    ]


@pytest.mark.parametrize(
    ("skill", "level", "kills"),
    [
        ("SWORDS", 10, 85),
        ("SWORDS", 25, 213),
        ("SWORDS", 50, 425),
        ("SWORDS", 75, 638),
        ("SWORDS", 100, 850),
        ("ARMOR", 50, 1276),
    ],
)
def test_a_level_takes_so_many_kills_of_its_own_level(hunt, skill, level, kills):
    xp = kill(*hunt(dict.fromkeys(MATCHED, level), level=level))[skill]
    assert (kills - 1) * xp < xp_to_next_level(level) <= kills * xp
