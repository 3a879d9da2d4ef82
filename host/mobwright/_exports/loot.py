from mobwright.model.definitions.loot import Sharing
from mobwright.model.gear import max_durability

__all__ = ["Sharing", "max_durability"]
