"""The host's own chat commands, and the reload that one of them asks for."""

from collections.abc import Iterable
from typing import Annotated

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.loot.economy import Economy
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.mobs.spawns import Spawns
from mobwright.engine.persistence.profiles import Profiles
from mobwright.engine.play.players import Players
from mobwright.engine.world import dragon
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.hookspecs import ticks as hooks
from mobwright.hosting.commands import CommandTree
from mobwright.model.commands import Command, Menu, MenuEntry, Reply, Sender
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.settings import Between
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.definitions.powers import LuaPower
from mobwright.model.limits import MAX_LEVEL, RefusedError
from mobwright.model.protocol.effects import ReloadAsked
from mobwright.model.text import literal
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Vec

Level = Annotated[int, Between(1, MAX_LEVEL)]

_BASIC = "elitemobs.command"
_SPAWN_DISTANCE = 4
_ERRORS_SHOWN = 5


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


class Reloading(Part):
    _world: World
    _bosses: Bosses
    _players: Players

    def reload(self, content: Catalogue, asked: ReloadAsked | None) -> None:
        """Settings apply at once, and a boss whose file or powers have changed gets a new body."""
        known = set(self._context.content.diagnostics)
        for problem in content.diagnostics:
            if problem.severity is Severity.ERROR and problem not in known:
                self._display.log(f"{problem.file}:{problem.line}: {problem.message}", "error")
        old_powers = self._bosses.known_powers
        self._settings.reload(content)
        powers = self._bosses.known_powers = dict(content.powers)
        for name, power in content.powers.items():
            old = old_powers.get(name)
            if not isinstance(power, LuaPower) or old is None or old == power:
                continue
            if not self._context.powers.loads(power, self._bosses.stand_in()):
                powers[name] = old
                self._display.log(
                    f"{power.file}: the last version that loaded stays in use", "error"
                )

        def is_outdated(elite: Elite, first: BossDefinition, present: BossDefinition) -> bool:
            listed = [entry.power for entry in present.powers]
            renewed = any(old_powers.get(name) != powers.get(name) for name in listed)
            return renewed or (first, present) != (elite.first_phase, elite.boss)

        for elite in self._world.everything():
            if isinstance(elite, Elite) and elite.alive and not dragon.is_dying(elite):
                first, present = map(content.bosses.get, (elite.first_phase.id, elite.boss.id))
                if first and present and is_outdated(elite, first, present):
                    self._bosses.reload(elite, first, present)
        for player in self._world.players():
            self._players.refresh(player)
        self._hooks.tell(hooks.after_reload)
        if asked:
            self._report(asked)

    def _report(self, asked: ReloadAsked) -> None:
        content, asker = self._context.content, self._world.entity(asked.player or "")
        problems = (*content.diagnostics, *content.settings_diagnostics(self._settings.classes))
        errors = [problem for problem in problems if problem.severity is Severity.ERROR]
        lines = [
            f"&c{literal(f'{it.file}:{it.line}: {it.message}')}" for it in errors[:_ERRORS_SHOWN]
        ]
        lines.append(f"&eReloaded. Errors: {len(errors):,}." if errors else "&aReloaded.")
        for line in lines:
            self._display.answer(asker if isinstance(asker, Player) else None, line)
