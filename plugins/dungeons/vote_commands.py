"""`/em loot`: choosing between need and greed."""

from mobwright import Command, Menu, MenuEntry, Player, RefusedError, hookimpl
from mobwright.plugins.dungeons.stakes import label_of
from mobwright.plugins.dungeons.votes import Offer, Votes


class VoteCommands:
    def __init__(self, votes: Votes) -> None:
        self._votes = votes

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return [
            Command("em loot", self.menu),
            Command("em loot need", self.need),
            Command("em loot greed", self.greed),
        ]

    def menu(self, sender: Player) -> Menu:
        """Shows the items that you are voting on."""
        entries = tuple(_entry(offer, sender) for offer in self._votes.offers(sender))
        if not entries:
            raise RefusedError("you are in no vote")
        return Menu("Need or greed", entries)

    def need(self, sender: Player, item: int) -> Menu:
        """Claims an item of a vote ahead of all who are on greed."""
        self._votes.choose(sender, item, need=True)
        return self.menu(sender)

    def greed(self, sender: Player, item: int) -> Menu:
        """Takes back your need of an item."""
        self._votes.choose(sender, item, need=False)
        return self.menu(sender)


def _entry(offer: Offer, player: Player) -> MenuEntry:
    item, needed = offer.stake.item, player.id in offer.stake.needing
    now, other = ("need", "greed") if needed else ("greed", "need")
    enchantments = (
        f"&7{name.rpartition(':')[2].replace('_', ' ').title()} {level}"
        for name, level in item.enchantments.items()
    )
    lore = (*enchantments, f"&eYou are on {now}; click for {other}. {offer.seconds_left} s left.")
    command = f"em loot {other} {offer.number}"
    return MenuEntry(label_of(item), command, lore, item.material, marked=needed)
