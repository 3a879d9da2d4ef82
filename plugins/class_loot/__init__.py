"""Loot that is drawn for a class."""


class ClassLoot:
    pass
