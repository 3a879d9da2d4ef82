import pytest

from mobwright import (
    ActionBar,
    ClientDescribed,
    CombatHud,
    CombatHudHidden,
    HandsSwapped,
    HotbarPressed,
    HudCard,
    HudGauge,
    Label,
    unstyled,
)
from tests.packs import pack
from tests.plugins.advanced_combat.players import cast, join_as

TEXT_ONLY = {"AdvancedCombatSystem.yml": "enableCombatHud: false"}


@pytest.fixture
def screen(make_arena):
    """Adventurer 2, with 50 health."""

    def start(files=None, *, difficulty="normal", **client):
        arena = make_arena(pack(files, ai=False), difficulty=difficulty, disable=["skills"])
        ana = join_as(arena, "ana", "adventurer", 2)
        arena.game.matches.start(arena.match)
        arena.send(ClientDescribed(ana.id, **client))
        arena.advance(20)
        return arena, ana

    return start


def bar(arena):
    return unstyled(arena.effects(ActionBar)[-1].text)


def test_the_hud_holds_health_class_xp_resource_and_three_cards(screen):
    arena, ana = screen(has_hud_pack=True)
    assert arena.effects(CombatHud) == [
        CombatHud(
            ana.id,
            HudGauge("Health", 50, 50),
            HudGauge("Adventurer", 0, 68),
            2,
            HudGauge("Stamina", 100, 100),
            (
                HudCard("adventurer.mobility", "Dodge", 20, True, "F/7"),
                HudCard("adventurer.signature", "Haste", 20, True, "LMB/2"),
                HudCard("adventurer.utility", "Resistance", 30, True, "RMB/3"),
            ),
        )
    ]
    assert bar(arena) == ""
    arena.game.matches.leave(ana.player)
    assert arena.effects(CombatHudHidden) == [CombatHudHidden(ana.id)]


def test_a_card_that_cannot_be_paid_for_says_so(screen):
    arena, ana = screen(has_hud_pack=True)
    for slot in ("utility", "utility", "signature"):
        cast(arena, ana, slot)
    assert [card.affordable for card in arena.effects(CombatHud)[-1].cards] == [True, True, False]


@pytest.mark.parametrize(
    "case",
    [{}, {"has_hud_pack": True, "bedrock": True}, {"has_hud_pack": True, "files": TEXT_ONLY}],
)
def test_text_is_used_without_the_pack_on_bedrock_and_by_setting(screen, case):
    arena, _ = screen(**case)
    assert (bar(arena), arena.effects(CombatHud)) == ("❤ 50/50 | Stamina 100/100", [])


def test_the_prompt_shows_a_key_that_is_not_held_and_goes_with_the_window(screen):
    arena, ana = screen()
    arena.send(HotbarPressed(ana.id, 2), HandsSwapped(ana.id))
    arena.advance(12)
    assert bar(arena).endswith("| [F/1] Dodge  [LMB/8] Haste  [RMB/3] Resistance")
    arena.advance()
    assert bar(arena) == "❤ 50/50 | Stamina 100/100"


def test_notices_tell_of_a_cast_a_failure_and_combat(screen):
    arena, ana = screen()
    for _ in range(3):
        cast(arena, ana, "utility")
    assert bar(arena).endswith("Stamina 10/100 | Resistance")
    cast(arena, ana, "utility")
    assert "Stamina" in bar(arena).rpartition("|")[2]
    ana.hit(arena.spawn("boss"), 1)
    assert bar(arena).endswith("| In combat")
    arena.advance(400)
    assert bar(arena).endswith("| Out of combat")


def test_one_with_no_class_sees_their_health_and_is_told(make_arena):
    arena = make_arena(difficulty="normal")
    arena.join("ana")
    assert bar(arena) == "❤ 50/50 | No class selected: /em class"


def test_after_three_still_minutes_the_text_adds_the_class_and_the_controls(screen):
    arena, _ = screen()
    arena.advance(3560)
    assert "Adventurer" not in bar(arena)
    arena.advance(20)
    assert bar(arena).endswith("| Lv. 2 Adventurer F, then F, LMB or RMB")


def test_outside_there_is_no_hud_but_the_prompt_and_the_label(screen):
    arena, ana = screen(difficulty=None, has_hud_pack=True)
    arena.send(HandsSwapped(ana.id, sneaking=True), HandsSwapped(ana.id, sneaking=True))
    arena.advance(20)
    assert (arena.effects(CombatHud), arena.effects(ActionBar)) == ([], [])
    arena.send(HandsSwapped(ana.id))
    assert bar(arena).startswith("[F/7] Dodge")
    assert arena.effects(Label) == [Label(ana.id, "&eAdventurer Lv. 2", "class")]
