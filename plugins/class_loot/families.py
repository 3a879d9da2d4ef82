"""The 19 families of class items, and the enchantments that each can take."""

import enum


class Category(enum.StrEnum):
    WEAPONS = "WEAPONS"
    ARMOR = "ARMOR"
    SHIELDS = "SHIELDS"


class Family(enum.StrEnum):
    """In the order in which a draw walks them."""

    SWORDS = "SWORDS"
    AXES = "AXES"
    BOWS = "BOWS"
    CROSSBOWS = "CROSSBOWS"
    TRIDENTS = "TRIDENTS"
    HOES = "HOES"
    MACES = "MACES"
    SPEARS = "SPEARS"
    STAVES = "STAVES"
    WANDS = "WANDS"
    DPS_HELMETS = "DPS_HELMETS"
    DPS_CHESTPLATES = "DPS_CHESTPLATES"
    DPS_LEGGINGS = "DPS_LEGGINGS"
    DPS_BOOTS = "DPS_BOOTS"
    TANK_HELMETS = "TANK_HELMETS"
    TANK_CHESTPLATES = "TANK_CHESTPLATES"
    TANK_LEGGINGS = "TANK_LEGGINGS"
    TANK_BOOTS = "TANK_BOOTS"
    SHIELDS = "SHIELDS"

    @property
    def role(self) -> str:
        """DPS or TANK for armour; else empty."""
        return self.rpartition("_")[0]

    @property
    def kind(self) -> str:
        """The family without its role."""
        return self.rpartition("_")[2]

    @property
    def category(self) -> Category:
        if self is Family.SHIELDS:
            return Category.SHIELDS
        return Category.ARMOR if self.role else Category.WEAPONS

    @property
    def label(self) -> str:
        role = {"DPS": "DPS ", "TANK": "Tank "}.get(self.role, "")
        return role + _ODD_LABELS.get(self.kind, self.kind.removesuffix("S").title())

    @property
    def accepts(self) -> list[str]:
        """The keys of the enchantments that its profiles may have."""
        return f"{_ACCEPTED[self.kind]} UNBREAKING MENDING VANISHING_CURSE".split()


_ODD_LABELS = {"HOES": "Scythe", "STAVES": "Staff", "LEGGINGS": "Leggings", "BOOTS": "Boots"}
_MELEE = "SHARPNESS FIRE_ASPECT CRITICAL_STRIKES"
_SHIELD = "PROTECTION SHARPNESS SMITE BANE_OF_ARTHROPODS"
_ARMOR = f"{_SHIELD} FIRE_PROTECTION BLAST_PROTECTION PROJECTILE_PROTECTION THORNS BINDING_CURSE"
_ACCEPTED = {
    "SWORDS": f"{_MELEE} KNOCKBACK LOOTING SWEEPING_EDGE",
    "AXES": f"{_MELEE} LOOTING",
    "BOWS": "POWER FLAME PUNCH INFINITY CRITICAL_STRIKES",
    "CROSSBOWS": "POWER QUICK_CHARGE MULTISHOT PIERCING CRITICAL_STRIKES",
    "TRIDENTS": "SHARPNESS IMPALING LOYALTY CHANNELING CRITICAL_STRIKES",
    "HOES": _MELEE,
    "MACES": _MELEE,
    "SPEARS": _MELEE,
    "STAVES": "POWER BLAST_RADIUS IGNITION",
    "WANDS": "POWER MULTICAST",
    "HELMETS": f"{_ARMOR} AQUA_AFFINITY RESPIRATION",
    "CHESTPLATES": _ARMOR,
    "LEGGINGS": f"{_ARMOR} SWIFT_SNEAK",
    "BOOTS": f"{_ARMOR} FEATHER_FALLING DEPTH_STRIDER FROST_WALKER SOUL_SPEED",
    "SHIELDS": _SHIELD,
}
