"""What holds for every member of the API."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from mobwright import Content, Cosmetic, Host, Item, Joined, PlayerInfo, ScriptFault
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.scripting.lua import api
from tests.scripting.lua.api.conftest import probe_pack

MEMBERS = YAML(typ="safe").load(Path(__file__).with_name("members.yml"))


@pytest.mark.parametrize("table", MEMBERS)
def test_every_member_that_elitemobs_has_is_there(stage, table):
    names = ", ".join(map(repr, MEMBERS[table].split()))
    scene = stage(
        f"""local SELF = {{ targetType = "SELF" }}
        local subject, missing = {table}, {{}}
        for _, name in ipairs({{ {names} }}) do
          if subject[name] == nil then table.insert(missing, name) end
        end
        tell(missing)""",
        customModel="golem",
    )
    scene.ana.equip(Item("BOW", level=1))
    scene.ana.shoot(scene.boss)
    scene.arena.advance(3)
    assert scene.told == ["[]"]


def test_every_member_has_a_docstring_and_types_that_can_be_read():
    for kind in api.KINDS.values():
        for member in kind.members.values():
            assert member.function.__doc__, f"{kind.name}.{member.name}"
            assert len(member.wire_codes) == len(member.parameters)


def test_the_game_is_the_same_without_cosmetics():
    lines = """
        for _ = 1, 3 do
          world:spawn_particle_at_location(at(0, 0, 0), "FLAME", 60000)
          player:show_boss_bar("bar")
          player:show_title("title")
          boss:set_custom_name("name")
          local cracks = world:terrain_impact(0, 64, 0)
          local rocket = world:spawn_fireworks_at_location(at(0, 0, 0), { colors = { "RED" } })
          tell(cracks.id, cracks:is_active(), rocket.uuid, boss.name, math.random())
        end"""
    content = Content.from_texts(probe_pack(lines))

    def played(cosmetics):
        host = Host(content, cosmetics=cosmetics)
        effects = host.step([Joined(PlayerInfo("ana"))])
        boss = host.game.spawns.boss(content.boss("boss"), DEFAULT_SPAWN)
        host.game.combat.hit(host.game.world.players()[0], boss, 1)
        effects += [effect for _ in range(50) for effect in host.step()]
        return [effect for effect in effects if not isinstance(effect, Cosmetic)]

    assert played(cosmetics=False) == played(cosmetics=True)
    assert not any(isinstance(effect, ScriptFault) for effect in played(cosmetics=True))
