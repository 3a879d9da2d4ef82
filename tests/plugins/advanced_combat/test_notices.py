import pytest

from mobwright import ClientDescribed, unstyled
from tests.plugins.advanced_combat.players import cast, join_as

CONTROLS, ADMINISTRATORS = "sneak and press", "AdvancedCombatSystem.yml"


def settings(text):
    return {"AdvancedCombatSystem.yml": text}


def was_told(fighter, words):
    return any(words in line for line in fighter.messages)


def test_the_controls_are_explained_five_seconds_after_joining(arena):
    ana = join_as(arena, "ana", "adventurer")
    arena.advance(99)
    assert not was_told(ana, CONTROLS)
    arena.advance()
    assert (was_told(ana, CONTROLS), was_told(ana, ADMINISTRATORS)) == (True, False)


def test_that_needs_a_class_and_a_java_client(arena):
    ana, ben = arena.join("ana"), join_as(arena, "ben", "adventurer")
    arena.send(ClientDescribed(ben.id, bedrock=True))
    arena.advance(100)
    assert ana.messages == ben.messages == []


@pytest.mark.parametrize("key", ["showJoinMessage", "allowClassAbilitiesOutsideEliteMobsWorlds"])
def test_a_setting_hides_it_and_leaves_the_class_working(make_arena, key):
    arena = make_arena(settings(f"{key}: false\nshowDeveloperMessage: false"), difficulty="normal")
    ana = join_as(arena, "ana", "adventurer", operator=True)
    arena.advance(100)
    assert (was_told(ana, CONTROLS), was_told(ana, ADMINISTRATORS)) == (False, False)
    assert arena.game.classes.has_controls(ana.player)


def test_a_dismissal_holds_for_the_server_until_the_setting_changes(arena):
    def greets(name):
        admin = arena.join(name, operator=True)
        arena.advance(102)
        return admin if was_told(admin, ADMINISTRATORS) else None

    greets("ana").command("em advancedcombat dismiss")
    arena = arena.restart()
    assert not greets("ben")
    arena.reload(settings("showDeveloperMessage: false"))
    arena.reload(settings("showDeveloperMessage: true"))
    assert greets("cid")


def test_hints_name_only_the_abilities_that_were_never_cast(make_arena):
    arena = make_arena(difficulty="normal")
    ana = join_as(arena, "ana", "adventurer")
    assert "a left click for Haste" in unstyled(ana.messages[0])
    cast(arena, ana, "signature")
    ana = arena.restart(difficulty="normal").join("ana")
    assert [unstyled(line) for line in ana.messages] == [
        "Press F, then F again for Dodge, a right click for Resistance."
    ]


def test_the_hint_is_told_once_a_run(arena):
    ana = join_as(arena, "ana", "adventurer", skills=10)
    for run in (1, 2):
        for line in ("em dungeon enter old_kiln normal 10", "em start", "em quit"):
            ana.command(line)
            arena.advance(5)
            assert sum("Press F, then" in message for message in ana.messages) == run


def test_every_setting_is_on_by_default(mobwright):
    printed = mobwright("settings", "AdvancedCombatSystem.yml").stdout.splitlines()
    keys = ["enabled", "allowClassAbilitiesOutsideEliteMobsWorlds", "enableCombatHud"]
    keys += ["showJoinMessage", "showDeveloperMessage"]
    assert [key for key in keys if f"{key}: true" not in printed] == []
