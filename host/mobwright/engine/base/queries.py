"""What several layers ask plugins about a player or a boss, with the default answers."""

from collections.abc import Sequence

import attrs

from mobwright._core import combat_level
from mobwright.engine.base.context import Part
from mobwright.hookspecs import classes, combat, parties, players
from mobwright.hosting.permissions import groups_say
from mobwright.model.limits import MAX_LEVEL
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Location


class Queries(Part):
    open_permissions: set[str] = attrs.Factory(set)
    """Those of the commands that are for everyone."""

    def skill_level(self, player: Player, skill: Skill) -> int:
        level = self._hooks.ask(players.skill_level, player, skill)
        return player.base_level if level is None else min(max(level, 1), MAX_LEVEL)

    def combat_level(self, player: Player) -> int:
        levels = {skill: self.skill_level(player, skill) for skill in Skill}
        armor = levels.pop(Skill.ARMOR)
        return combat_level(list(levels.values()), armor)

    def has_permission(self, player: Player, permission: str, *, perk: bool = False) -> bool:
        answer = self._hooks.ask(players.has_permission, player, permission)
        if answer is None:
            answer = groups_say(self._context.host_settings.groups, player, permission, perk)
        if answer is None:
            return permission in player.permissions or permission in self.open_permissions
        return answer

    def on_difficulty(self, entity: Living, ids: tuple[str, ...] | None) -> bool:
        return ids is None or self._hooks.ask(combat.is_on_difficulty, entity, ids) is not False

    def has_magic_weapon(self, skill: Skill) -> bool:
        return bool(self._hooks.ask(classes.is_magic_weapon_provided, skill))

    def nearby_party(self, player: Player, at: Location) -> Sequence[Player]:
        members = self._hooks.ask(parties.nearby_party_members, player, at)
        return (player,) if members is None else members
