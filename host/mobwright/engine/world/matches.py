"""Which match each world holds, and what follows from that. `play.matches` runs them."""

import attrs

from mobwright.engine.base.context import Part
from mobwright.model.rules.matches import Match


class MatchIndex(Part):
    by_world: dict[str, Match] = attrs.Factory(dict)

    def in_world(self, world: str) -> Match | None:
        return self.by_world.get(world)

    def is_practice(self, world: str) -> bool:
        match = self.by_world.get(world)
        return match is not None and match.practice

    def is_protected(self, world: str) -> bool:
        match = self.in_world(world)
        if match and match.dungeon:
            return match.dungeon.protected
        return any(
            it.protect and it.world_name == world for it in self._context.content.packages.values()
        )

    def allows_own_summons(self, world: str) -> bool:
        """Whether a mob may call up what it does in Minecraft. A trial's world is protected too."""
        match = self.in_world(world)
        return not (self.is_protected(world) or (match and match.managed and not match.dungeon))
