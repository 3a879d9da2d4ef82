"""The messages and console commands that a boss file attaches to its events."""

import math
import re
from collections.abc import Iterable, Mapping

from mobwright.engine.base.context import Part
from mobwright.model.text import fill_placeholders, literal, unstyled
from mobwright.model.world.entities import Elite, Player

_CHANCE = re.compile(r"\$chance=(\d*\.?\d+)\$")
_RANKED_DAMAGER = re.compile(r"\$damager([1-3])", re.IGNORECASE)
_LEVEL_FRAMES = {
    "level": "{}",
    "normalLevel": "&2[&a{}&2]&f",
    "minibossLevel": "&6〖&e{}&6〗&f",
    "bossLevel": "&4『&c{}&4』&f",
    "eventBossLevel": "&4「&c{}&4」&f",
    "reinforcementLevel": "&8〔&7{}&8〕&f",  # noqa: RUF001
}


def display_name(name: str, level: int) -> str:
    return fill_placeholders(
        name, {token: frame.format(level) for token, frame in _LEVEL_FRAMES.items()}
    )


class Announcements(Part):
    def spawned(self, elite: Elite, *, silent: bool) -> None:
        if not silent:
            self._announce(elite, elite.boss.spawn_message)
        self.run_commands(elite.boss.on_spawn_commands)

    def entered_combat(self, elite: Elite) -> None:
        self.run_commands(elite.boss.on_combat_enter_commands)

    def escaped(self, elite: Elite) -> None:
        self._announce(elite, elite.boss.escape_message)

    def died(self, elite: Elite, damagers: Iterable[Player]) -> None:
        boss = elite.boss
        commands = (
            *boss.on_death_commands,
            *self._context.combat_settings.commands_on_elite_mob_death,
        )
        if not (boss.death_messages or boss.death_message or commands):
            return
        ranked = sorted(damagers, key=lambda player: -elite.tallies[player.id].damage)
        everyone = ", ".join(player.chat_name for player in ranked)
        values: dict[str, object] = {
            "level": elite.level,
            "name": unstyled(elite.name),
            "locationWorldName": elite.world,
            "locationX": math.floor(elite.x),
            "locationY": math.floor(elite.y),
            "locationZ": math.floor(elite.z),
        }
        for rank, player in enumerate(ranked[:3], 1):
            values[f"damager{rank}name"] = values[f"damager{rank}Name"] = player.name
            values[f"damager{rank}damage"] = round(elite.tallies[player.id].damage)

        def has_damagers(text: str) -> bool:
            return all(int(rank) <= len(ranked) for rank in _RANKED_DAMAGER.findall(text))

        for message in filter(has_damagers, boss.death_messages or [boss.death_message or ""]):
            shown = {key: literal(str(value)) for key, value in values.items()}
            text = fill_placeholders(
                message, shown | {"players": everyone, "playersName": everyone}
            )
            self._announce(elite, text)
        for command in filter(has_damagers, commands):
            for name in [player.name for player in ranked] if "$players" in command else [""]:
                self.run_commands([command], values | {"players": name})

    def run_commands(
        self, commands: Iterable[str], values: Mapping[str, object] | None = None
    ) -> None:
        for command in commands:
            chance = _CHANCE.search(command)
            if chance is None or self._clock.random("commands").chance(float(chance[1])):
                self._display.command(
                    fill_placeholders(_CHANCE.sub("", command).strip(), values or {})
                )

    def _announce(self, elite: Elite, text: str | None) -> None:
        if text and elite.boss.announcement_priority > 0:
            self._display.broadcast(text)
