"""What a bot carries: the stock gear of its level and class, with what its party file changes."""

import attrs

from mobwright.arena.bots.party import SPARE, Member, Piece
from mobwright.arena.bots.weapons import launcher_of
from mobwright.driver import Driver, provider_of
from mobwright.game import Game
from mobwright.hookspecs.bots import enchant_bot_item
from mobwright.hookspecs.classes import is_magic_weapon_provided
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.skills import Skill

MAGIC_WEAPONS = {
    "STAFF": Item("WOODEN_SPEAR", weapon_type=Skill.STAVES.value),
    "WAND": Item("BLAZE_ROD", weapon_type=Skill.WANDS.value),
}

_WEAPONS = {
    Skill.SWORDS: "DIAMOND_SWORD",
    Skill.AXES: "DIAMOND_AXE",
    Skill.BOWS: "BOW",
    Skill.CROSSBOWS: "CROSSBOW",
    Skill.TRIDENTS: "TRIDENT",
    Skill.HOES: "DIAMOND_HOE",
    Skill.MACES: "MACE",
    Skill.SPEARS: "DIAMOND_SPEAR",
    Skill.STAVES: "STAFF",
    Skill.WANDS: "WAND",
}


@attrs.frozen
class Loadout:
    equipment: Equipment
    spare: Item | None


def loadout_of(member: Member, form: ClassForm | None, driver: Driver) -> Loadout:
    def item(slot: str, stock: str | None) -> Item | None:
        piece = member.gear.get(slot, Piece())
        made = _made(member, slot, piece, stock, driver.engine.game) if piece else None
        if not (piece and made):
            return None
        if member.loot and not piece.item:
            made = _looted(
                member, made, Slot.MAIN_HAND if slot == SPARE else Slot(slot), form, driver
            )
        return attrs.evolve(made, enchantments={**made.enchantments, **piece.enchantments})

    affinity = form.weapon_affinities[0] if form and form.weapon_affinities else Skill.SWORDS
    stock = {slot: usual.material for slot in Slot if (usual := member.equipment[slot])}
    stock[Slot.MAIN_HAND], stock[Slot.OFF_HAND] = _WEAPONS[affinity], "SHIELD"
    equipment = Equipment(**{slot.value: item(slot, stock.get(slot)) for slot in Slot})
    spare = _WEAPONS[Skill.SWORDS if launcher_of(equipment.main_hand) else Skill.BOWS]
    return Loadout(equipment, item(SPARE, spare))


def _made(member: Member, slot: str, piece: Piece, stock: str | None, game: Game) -> Item | None:
    level = piece.level or member.gear_level or member.level
    if piece.item:
        files = {file.lower(): definition for file, definition in game.content.items.items()}
        definition = files.get(piece.item.lower())
        if definition is None:
            hint = suggestion(piece.item, game.content.items) or "; name a file of customitems/"
            raise member.error(slot, f"there is no item {piece.item!r}{hint}")
        made = game.items.create(definition, level)
    elif material := piece.material or stock:
        made = attrs.evolve(MAGIC_WEAPONS.get(material) or Item(material), level=level)
    else:
        return None
    if made.weapon_type and not game.classes.has_magic_weapon(Skill(made.weapon_type)):
        provider = provider_of(is_magic_weapon_provided)
        problem = f"no plugin provides {made.weapon_type.lower()}; enable {provider}'s"
        raise member.error(slot if slot in member.places else "form", f"{problem} magic weapons")
    return made


def _looted(member: Member, item: Item, slot: Slot, form: ClassForm | None, driver: Driver) -> Item:
    enchanted = driver.hooks.ask(enchant_bot_item, item, slot, form, member.loot or "")
    if enchanted is None:
        problem = f"no plugin provides class loot; enable {provider_of(enchant_bot_item)}"
        raise member.error("loot", f"{problem}, or leave 'loot' out")
    return enchanted
