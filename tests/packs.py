"""Small data folders, held in memory."""

import json


def boss(**keys):
    """A boss file. By default a level 25 zombie, with 70 health, that leaves no random loot."""
    return json.dumps({"level": 25, "dropsEliteMobsLoot": False, **keys})


def pack(files=None, **keys):
    """A folder whose boss `boss` has these keys."""
    return {"custombosses/boss.yml": boss(**keys), **(files or {})}


def power(**hooks):
    """A Lua power. Each hook's body is given `context`, and the first is on line 2."""
    functions = [f"{hook} = function(context) {body} end," for hook, body in hooks.items()]
    return "\n".join(["return { api_version = 1,", *functions, "}"])


def lua_pack(source, files=None, **keys):
    """A folder whose boss `boss` has this Lua power. It has no AI unless `ai` is given."""
    keys = {"ai": False, "powers": ["probe.lua"], **keys}
    return pack({"powers/probe.lua": source, **(files or {})}, **keys)
