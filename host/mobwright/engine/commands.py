"""The host's own chat commands: the menu, help, reloading, and an administrator's tools."""

from collections.abc import Iterable
from typing import Annotated

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.loot.economy import Economy
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.engine.mobs.spawns import Spawns
from mobwright.engine.persistence.profiles import Profiles
from mobwright.engine.world.blocks import Blocks
from mobwright.hosting.commands import CommandTree
from mobwright.model.commands import Command, Menu, MenuEntry, Reply, Sender
from mobwright.model.config.settings import Between
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.limits import MAX_LEVEL, RefusedError
from mobwright.model.protocol.effects import ReloadAsked
from mobwright.model.text import literal
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Vec

Level = Annotated[int, Between(1, MAX_LEVEL)]

_BASIC = "elitemobs.command"
_SPAWN_DISTANCE = 4


class HostCommands(Part):
    _queries: Queries
    _profiles: Profiles
    _blocks: Blocks
    _spawns: Spawns
    _economy: Economy
    _item_factory: ItemFactory
    _commands: CommandTree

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
        return Menu("&6Mobwright", self._commands.menu_entries(sender.player))

    def help(self, sender: Sender) -> Iterable[str]:
        """Lists the commands that you may use."""
        return self._commands.help(sender.player)

    def reload(self, sender: Sender) -> None:
        """Reads the data folder again."""
        self._emit(ReloadAsked(sender.player.id if sender.player else None))

    def spawn_boss(self, player: Player, boss: BossDefinition, level: Level | None = None) -> str:
        """Spawns a boss in front of you."""
        here = player.location
        spot = here + Vec(z=_SPAWN_DISTANCE).rotated(yaw=-here.yaw)
        if level is None and not boss.level:
            level = self._queries.combat_level(player)
        elite = self._spawns.boss(boss, here if self._blocks.is_solid(spot) else spot, level=level)
        return f"&aSpawned {literal(boss.id)} at level {elite.level}."

    def give(
        self, sender: Sender, player: Player, item: ItemDefinition, level: Level | None = None
    ) -> str:
        """Gives a custom item, by default at the player's combat level."""
        self._item_factory.grant(
            player, self._item_factory.create(item, level or self._queries.combat_level(player))
        )
        return f"&aGave {literal(item.id)} to {player.chat_name}."

    def balance(self, player: Player) -> str:
        """Shows your coins."""
        if not self._profiles.is_loaded(player):
            raise RefusedError("your data has not loaded")
        return f"&6Coins: &f{self._economy.balance(player):,}"

    def add_coins(self, sender: Sender, player: Player, amount: Annotated[int, Between(1)]) -> str:
        """Gives coins."""
        self._economy.credit(player, amount)
        return f"&a{player.chat_name} now has {self._economy.balance(player):,} coins."
