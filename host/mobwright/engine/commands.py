"""The host's own chat commands: the menu, help, reloading, and an administrator's tools."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from mobwright.engine import coins
from mobwright.model.commands import Command, Menu, MenuEntry, Reply, Sender
from mobwright.model.config.settings import Between
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.limits import MAX_LEVEL, RefusedError
from mobwright.model.protocol.effects import ReloadAsked
from mobwright.model.text import literal
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

Level = Annotated[int, Between(1, MAX_LEVEL)]

_BASIC = "elitemobs.command"
_SPAWN_DISTANCE = 4


class HostCommands:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine

    def commands(self) -> list[Command]:
        purse = MenuEntry("&6Coins", icon="GOLD_NUGGET")
        return [
            Command("em", self.menu, _BASIC, for_everyone=True),
            Command("em help", self.help),
            Command("em reload", self.reload, "elitemobs.reload"),
            Command("em spawn boss", self.spawn_boss, "elitemobs.place.admin"),
            Command("em loot give", self.give, "elitemobs.loot.admin"),
            Command("em money check", self.balance, _BASIC, for_everyone=True, menu=purse),
            Command("em money add", self.add_coins, "elitemobs.money.admin"),
        ]

    def menu(self, sender: Sender) -> Reply:
        """Opens the main menu."""
        if sender.player is None:
            return self.help(sender)
        return Menu("&6Mobwright", self._engine.commands.menu_entries(sender.player))

    def help(self, sender: Sender) -> Iterable[str]:
        """Lists the commands that you may use."""
        return self._engine.commands.help(sender.player)

    def reload(self, sender: Sender) -> None:
        """Reads the data folder again."""
        self._engine.emit(ReloadAsked(sender.player.id if sender.player else None))

    def spawn_boss(self, player: Player, boss: BossDefinition, level: Level | None = None) -> str:
        """Spawns a boss in front of you."""
        engine, here = self._engine, player.location
        spot = here + Vec(z=_SPAWN_DISTANCE).rotated(yaw=-here.yaw)
        if level is None and not boss.level:
            level = engine.players.combat_level(player)
        elite = engine.spawns.boss(
            boss, here if engine.blocks.is_solid(spot) else spot, level=level
        )
        return f"&aSpawned {literal(boss.id)} at level {elite.level}."

    def give(
        self, sender: Sender, player: Player, item: ItemDefinition, level: Level | None = None
    ) -> str:
        """Gives a custom item, by default at the player's combat level."""
        engine = self._engine
        engine.items.grant(
            player, engine.items.create(item, level or engine.players.combat_level(player))
        )
        return f"&aGave {literal(item.id)} to {player.chat_name}."

    def balance(self, player: Player) -> str:
        """Shows your coins."""
        if not self._engine.profiles.is_loaded(player):
            raise RefusedError("your data has not loaded")
        return f"&6Coins: &f{self._engine.items.coins(player):,}"

    def add_coins(self, sender: Sender, player: Player, amount: Annotated[int, Between(1)]) -> str:
        """Gives coins."""
        coins.credit(self._engine, player, amount)
        return f"&a{player.chat_name} now has {self._engine.items.coins(player):,} coins."
