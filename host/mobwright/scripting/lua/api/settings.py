"""`context.settings`, and the keys of EliteMobs' settings files that the Lua API reads."""

import attrs

from mobwright.model.config.settings import settings_file
from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

settings = Kind("Settings", "What the operator has chosen.")
context.section(settings, "The server's settings.")


@settings_file("MobCombatSettings.yml")
@attrs.define
class WarningSettings:
    do_power_buildup_visual_effects: bool = True
    """What `settings.warning_visual_effects_enabled()` tells Lua powers."""


@settings_file("config.yml")
@attrs.define
class ExplosionSettings:
    do_explosion_regen: bool = True
    """Off, the fake explosions of Lua powers leave the blocks alone."""


@settings.query
def warning_visual_effects_enabled(call: Call, _: None) -> bool:
    """Whether powers should show a warning before they strike."""
    return call.game.content.settings(WarningSettings).do_power_buildup_visual_effects
