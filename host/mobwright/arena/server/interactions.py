"""What a server sends when a player mines, builds or fishes. Send each list in one tick.

Blocks need not be there first. With no place given, the work is done on the block east of their
feet, so that `break_block` breaks what `place` has put there.
"""

from collections.abc import Iterable

from mobwright.engine.world.block_drops import RIPE_AGES, drops_of
from mobwright.game import Game
from mobwright.model.items.items import Item, Slot
from mobwright.model.protocol import interactions
from mobwright.model.protocol.inputs import Equipped, Input, Moved
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location

ANVIL = "IRON_BLOCK"
SUPPLIES = tuple(
    Item(material, 64)
    for material in (
        *("OAK_PLANKS", "COBBLESTONE", "LEATHER", "STRING"),
        *("IRON_INGOT", "GOLD_INGOT", "DIAMOND", "NETHERITE_INGOT"),
    )
)


def break_block(
    game: Game,
    player: Player,
    material: str,
    at: Location | None = None,
    tool: str | None = None,
    *,
    age: int | None = None,
    stacked: int = 0,
) -> list[Input]:
    """With what they hold, or with a diamond `tool`, such as `AXE`, if they hold none of its kind.

    A crop is ripe unless it has an `age`.
    """
    held = player.equipment.main_hand
    if tool and not (held and held.material.endswith(f"_{tool}")):
        held = Item(f"DIAMOND_{tool}")
    drops = drops_of(material, held, game.clock.random("arena:drops"), age)
    age = RIPE_AGES.get(material, 0) if age is None else age
    at = at or beside(player)
    return [interactions.BlockBroken(player.id, at, material, held, drops, age, stacked)]


def place(player: Player, material: str, at: Location | None = None) -> list[Input]:
    return [interactions.BlockPlaced(player.id, at or beside(player), material)]


def fish(player: Player, material: str = "COD") -> list[Input]:
    return [interactions.FishCaught(player.id, Item(material))]


def fall(player: Player, blocks: float, *, sneaking: bool = False) -> list[Input]:
    """They drop from so high onto the spot where they stand."""
    here = player.location
    return [
        Moved(player.id, here.shifted(y=blocks), on_ground=False),
        Moved(player.id, here, sneaking=sneaking),
        Moved(player.id, here),
    ]


def repair(
    player: Player, item: Item | None = None, inventory: Iterable[Item] = SUPPLIES
) -> list[Input]:
    """They take `item` in hand, if it is given, and click an anvil."""
    click = interactions.BlockUsed(player.id, beside(player), ANVIL, tuple(inventory))
    return [*_equip(player, item), click]


def call_pet(player: Player, bait: Item | None = None) -> list[Input]:
    """They take `bait` in hand, if it is given, sneak, and click the ground."""
    here = player.location
    return [
        *_equip(player, bait),
        Moved(player.id, here, sneaking=True),
        interactions.BlockUsed(player.id, here.shifted(y=-1), "STONE"),
        Moved(player.id, here),
    ]


def beside(player: Player) -> Location:
    return Location(player.world, *player.location.shifted(x=1).block)


def _equip(player: Player, item: Item | None) -> list[Input]:
    return [Equipped(player.id, player.equipment.with_item(Slot.MAIN_HAND, item))] if item else []
