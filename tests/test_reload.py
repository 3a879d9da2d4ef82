import pytest

from mobwright import Content, ContentReloaded, Log, ScriptFault
from tests.packs import boss, lua_pack, power


def saying(word):
    return power(on_game_tick=f"print('{word}')")


@pytest.fixture
def running(make_arena):
    """A boss at half health whose power says 'old', and a function that reloads with changes."""
    files = lua_pack(saying("old"), {"skills.yml": "armorSkillHealthBonusEnabled: false"})
    arena = make_arena(files, allow_script_faults=True)
    ana, elite = arena.join("ana", level=25), arena.spawn("boss")
    ana.hit(elite, share=0.5)

    def reload(changes):
        arena.send(
            ContentReloaded(Content.from_texts(files | changes, previous=arena.game.content))
        )
        arena.advance()

    return arena, elite, reload


def errors(arena):
    return [line.message for line in arena.effects(Log) if line.level == "error"]


def test_a_changed_power_takes_effect_on_a_living_boss(running):
    arena, elite, reload = running
    reload({"powers/probe.lua": saying("new")})
    assert (arena.log, elite.health, len(elite.tallies)) == (["new"], 35, 1)


def test_a_changed_boss_keeps_its_share_of_health(running):
    _, elite, reload = running
    reload({"custombosses/boss.yml": boss(ai=False, entityType="HUSK", healthMultiplier=4)})
    assert (elite.type, elite.health, elite.max_health) == ("HUSK", 140, 280)


def test_an_unchanged_boss_is_left_alone(running):
    _, elite, reload = running
    reload({"custombosses/other.yml": boss()})
    assert elite.body_count == 1


def test_a_broken_power_leaves_the_old_one_in_use_and_shows_its_error(running):
    arena, _, reload = running
    reload({"powers/probe.lua": "\nreturn {{"})
    assert [(f.file, f.line, f.hook) for f in arena.effects(ScriptFault)] == [
        ("powers/probe.lua", 2, "load")
    ]
    arena.spawn("boss")
    arena.advance()
    assert arena.log[-2:] == ["old", "old"]
    reload({"powers/probe.lua": saying("mended")})
    assert arena.log[-2:] == ["mended", "mended"]


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize("file", ["custombosses/boss.yml", "skills.yml"])
def test_a_broken_file_leaves_the_old_one_in_use_and_shows_its_error(running, file, times):
    arena, elite, reload = running
    for _ in range(times):
        reload({file: "level: 25\nname: a: b"})
    (error,) = errors(arena)
    assert error.startswith(f"{file}:2: ")
    assert error.endswith("the last version stays in use")
    assert (arena.game.content.boss("boss"), arena.game.world.players()[0].max_health) == (
        elite.boss,
        20,
    )
