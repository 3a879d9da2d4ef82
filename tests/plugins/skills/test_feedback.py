import pytest

from mobwright import (
    Appearance,
    BossBar,
    BossBarHidden,
    Item,
    Label,
    Message,
    Particles,
    Popup,
    Sound,
    Title,
)

MATCHED = {"SWORDS": 25, "BOWS": 25, "ARMOR": 25}


def kill(arena, ana):
    ana.hit(arena.spawn("boss"), share=1)
    start = arena.tick
    arena.advance(120)
    return start


def sword_bars(arena):
    return [bar for bar in arena.effects(BossBar) if bar.key.endswith("SWORDS")]


def test_the_bar_slides_for_a_second_and_hides_after_five(hunt):
    arena, ana = hunt(MATCHED, healthMultiplier=10)
    start = kill(arena, ana)
    bars = sword_bars(arena)
    assert [bar.progress for bar in bars] == pytest.approx(
        [2488 / 132_812 * n / 20 for n in range(1, 21)]
    )
    assert {(bar.text, bar.color) for bar in bars} == {("&6Swords &7Lv.25 &a+2.5K XP", "RED")}
    assert [tick - start for tick, _ in arena.timeline(BossBarHidden)] == [100, 100]
    assert [popup.text for popup in arena.effects(Popup)] == ["&a+3.3K XP"]
    assert (ana.messages, arena.effects(Appearance)) == ([], [Appearance(ana.id, {"hearts": None})])


def test_a_level_up_fills_the_bar_turns_it_yellow_and_celebrates(hunt):
    arena, ana = hunt({"SWORDS": 22}, short_by=1)
    kill(arena, ana)
    bars = sword_bars(arena)
    assert [bar.color for bar in bars] == ["RED"] * 10 + ["YELLOW"] * 20
    assert (bars[9].progress, bars[10].text) == (
        pytest.approx(1),
        "&e&l✦ Swords LEVEL UP! &7→ &eLv.22 &e&l✦",
    )
    assert arena.effects(Title)[0] == Title(ana.id, "&6Level up!", "&eSwords 22", 10, 70, 20)
    assert arena.effects(Sound)[0].sound == "ui.toast.challenge_complete"
    assert {(p.particle, p.count) for p in arena.effects(Particles)} == {("TOTEM_OF_UNDYING", 50)}
    assert ana.player.max_health == 22


@pytest.mark.parametrize(
    ("level", "setting", "told"),
    [(25, "", 1), (24, "", 0), (25, "skillLevelUpBroadcastEnabled: false", 0)],
)
def test_only_every_fifth_level_is_broadcast(hunt, level, setting, told):
    arena, ana = hunt({"SWORDS": level}, {"dungeons.yml": setting}, short_by=1)
    kill(arena, ana)
    broadcasts = [message.text for message in arena.effects(Message) if not message.players]
    assert broadcasts == ["&6ana &7has reached &6Swords 25&7!"] * told


def test_the_broadcasts_text_is_a_setting(hunt):
    files = {"dungeons.yml": "skillLevelUpBroadcast: $skill $level for $player"}
    arena, ana = hunt({"SWORDS": 15}, files, short_by=1)
    kill(arena, ana)
    assert [it.text for it in arena.effects(Message) if not it.players] == ["Swords 15 for ana"]


def test_the_label_follows_the_combat_level(hunt):
    arena, ana = hunt({"SWORDS": 25}, short_by=1)
    kill(arena, ana)
    texts = [label.text for label in arena.effects(Label)]
    assert (texts[0], texts[-1]) == ("&6&lCombat Lv. 8", "&6&lCombat Lv. 9")


def test_each_display_has_its_setting(hunt):
    settings = """
      showXPBar: false
      showCombatLevelDisplay: false
      showXPGainMessages: true
      scalePlayerHealthDisplayToVanilla: true
    """
    arena, ana = hunt(MATCHED, {"skills.yml": settings})
    kill(arena, ana)
    assert (arena.effects(BossBar), arena.effects(Label)) == ([], [Label(ana.id, None)])
    assert ana.messages == ["&a+625 Swords XP, +208 Armor XP"]
    assert (arena.effects(Appearance), ana.health) == ([Appearance(ana.id, {"hearts": 10})], 68)


def test_each_skills_bar_has_its_colour(hunt):
    arena, ana = hunt(MATCHED)
    ana.equip(Item("BOW"))
    kill(arena, ana)
    assert {bar.color for bar in arena.effects(BossBar)} == {"GREEN", "BLUE"}


def test_an_excluded_world_has_no_label_bar_or_bonus_health(hunt):
    arena, ana = hunt(MATCHED, {"skills.yml": "skillWorldExclusions: [World]"})
    kill(arena, ana)
    assert (arena.effects(BossBar), arena.effects(Label)) == ([], [Label(ana.id, None)])
    assert (ana.player.max_health, ana.messages) == (20, [])


def test_the_texts_of_the_bar_and_the_label_are_settings(hunt):
    settings = """
      skillBarTitleFormat: "$skillName at $level"
      skillLevelUpTitleFormat: "$skillName rose to $level"
      combatLevelFormat: "Rank $level"
    """
    arena, ana = hunt({"SWORDS": 25}, {"skills.yml": settings}, short_by=1)
    kill(arena, ana)
    assert {bar.text for bar in sword_bars(arena)} == {"Swords at 24", "Swords rose to 25"}
    assert arena.effects(Label)[-1].text == "Rank 9"
