"""Classes: their tree, abilities and trials."""


class AdvancedCombat:
    pass
