"""Gathering skills, and the events of the interactions that train them."""

import enum
from collections.abc import Callable, Iterable

import attrs

from mobwright.model.items.items import Item
from mobwright.model.rules.events import Cancellable
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location


@attrs.define(kw_only=True)
class BlockEvent(Cancellable):
    """A player is placing, breaking or using a block."""

    player: Player
    location: Location
    material: str


@attrs.define(kw_only=True)
class BlockBreak(BlockEvent):
    """A player is breaking a block. The fields mean what they do in `BlockBroken`."""

    tool: Item | None = None
    drops: tuple[Item, ...] = ()
    age: int = 0
    stacked: int = 0


@attrs.define(kw_only=True)
class BlockUse(BlockEvent):
    inventory: tuple[Item, ...] = ()


@attrs.define(kw_only=True)
class Catch(Cancellable):
    """What is on a player's line. Plugins may replace `item`."""

    player: Player
    item: Item = attrs.field(validator=attrs.validators.instance_of(Item))


class SkillGroup(enum.StrEnum):
    GATHERING = "gathering"
    COMBAT = "combat"
    MISCELLANEOUS = "miscellaneous"


@attrs.frozen
class GatheringSkill:
    """A skill with a line in `/stats`, a command and a leaderboard. `id` is like `MINING`."""

    id: str = attrs.field(validator=attrs.validators.matches_re(r"[A-Z][A-Z0-9_]{0,31}"))
    group: SkillGroup = attrs.field(default=SkillGroup.MISCELLANEOUS, converter=SkillGroup)
    describe: Callable[[int], Iterable[str]] = lambda level: ()
    """What the skill gives at a level, as lines for its command."""
    pays_for: Callable[[str], bool] = attrs.field(default=lambda material: False, kw_only=True)
    """Whether a material earns XP. The host then remembers where players place such blocks."""
    reward: Callable[[BlockBreak, int], object] = attrs.field(
        default=lambda broken, level: None, kw_only=True
    )
    """Called with the player's level for each such block that is broken, unless it was placed."""
