"""Methods that a plugin adds to the Lua API."""

import pytest

from mobwright import Content, Host, Living, Location, LuaCall, LuaMethod, PluginFault, hookimpl
from tests.packs import lua_pack, power


def offering(*methods):
    return type("Surveyor", (), {"lua_methods": hookimpl(lambda self: list(methods))})


def point_above(call: LuaCall, entity: Living, blocks: float = 2) -> Location:
    """A place over its head."""
    return entity.location.shifted(y=entity.height + blocks + call.boss.level)


def fail(call: LuaCall, _: None) -> int:
    """Never works."""
    return 1 // 0


def get_health(call: LuaCall, entity: Living) -> float: ...


def unannotated(call, entity, amount): ...


def test_a_method_converts_its_arguments_and_is_inherited(make_arena):
    body = """print(context.boss:point_above().y, context.boss.point_above("3").y)
      print(pcall(context.boss.point_above, {}))"""
    arena = make_arena(
        lua_pack(power(on_spawn=body)), plugins=[offering(LuaMethod("Living", point_above))]
    )
    arena.spawn("boss")
    assert arena.log[0] == "92.95\t93.95"
    assert arena.log[1].endswith(
        "bad argument #1 'blocks' to 'point_above' (number expected, got table)"
    )


def test_another_host_does_not_have_it(make_arena):
    files = lua_pack(power(on_spawn="print(context.boss.point_above)"))
    make_arena(files, plugins=[offering(LuaMethod("Living", point_above))]).spawn("boss")
    arena = make_arena(files)
    arena.spawn("boss")
    assert arena.log == ["nil"]


def test_a_method_that_raises_is_the_plugins_fault_and_not_the_scripts(make_arena):
    files = lua_pack(power(on_spawn="context.world:fail()"))
    arena = make_arena(files, plugins=[offering(LuaMethod("World", fail))])
    with pytest.raises(AssertionError, match="the plugin surveyor failed in fail"):
        arena.spawn("boss")


@pytest.mark.parametrize(
    ("method", "told"),
    [
        (LuaMethod("Livng", point_above), "did you mean 'Living'?"),
        (LuaMethod("Player", get_health), "already has a member 'get_health'"),
        (LuaMethod("Player", unannotated), "needs an annotation"),
    ],
)
def test_a_method_that_cannot_be_added_is_refused_with_the_reason(method, told):
    (fault,) = Host(Content.bundled(), plugins=[offering(method)]).take_effects()
    assert (type(fault), fault.plugin, told in fault.error) == (PluginFault, "surveyor", True)
