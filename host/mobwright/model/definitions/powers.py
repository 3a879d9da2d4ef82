"""Powers, as files and as a boss lists them."""

import enum

import attrs

from mobwright.model.config.yaml_nodes import MapNode
from mobwright.model.world.geometry import Vec


@attrs.frozen
class Span:
    """From line `start` on, a power's source is the text of `file` from its line `line` on."""

    start: int
    file: str
    line: int


@attrs.frozen
class LuaPower:
    id: str
    file: str
    source: str
    """With its includes in place."""
    bundled: bool = False
    spans: tuple[Span, ...] = ()

    def origin(self, line: int) -> tuple[str, int]:
        """The file and the line in which a line of `source` was written."""
        for span in reversed(self.spans):
            if span.start <= line:
                return span.file, span.line + line - span.start
        return self.file, line


@attrs.frozen
class ScriptPower:
    """The `eliteScript` section of a power file or of a boss."""

    id: str
    file: str
    scripts: MapNode


@attrs.frozen
class NativePower:
    """A built-in power that the engine plays itself, with no script."""

    id: str


NATIVE_IDS = ("bonus_coins.yml", "custom_summon.yml")

PowerDefinition = LuaPower | ScriptPower | NativePower


@attrs.frozen
class PowerEntry:
    """One power of a boss. With `difficulty_ids`, a dungeon gives it only on those difficulties."""

    power: str
    argument: float | None = None
    difficulty_ids: tuple[str, ...] | None = None
    line: int = attrs.field(default=1, eq=False)


class SummonTrigger(enum.StrEnum):
    ONCE = "ONCE"
    ON_HIT = "ON_HIT"
    ON_COMBAT_ENTER = "ON_COMBAT_ENTER"
    ON_COMBAT_ENTER_PLACE_CRYSTAL = "ON_COMBAT_ENTER_PLACE_CRYSTAL"
    ON_DEATH = "ON_DEATH"
    GLOBAL = "GLOBAL"


@attrs.frozen
class Summon:
    """A reinforcement entry of `powers`. Only a crystal has no `boss`."""

    trigger: SummonTrigger
    boss: str | None = None
    chance: float = 1.0
    amount: int = 1
    offset: Vec | None = None
    spawn_nearby: bool = False
    inherit_level: bool = False
    inherit_aggro: bool = False
    lightning_rod: bool = False
    custom_spawn: str | None = None
    difficulty_ids: tuple[str, ...] | None = None
    line: int = attrs.field(default=1, eq=False)
