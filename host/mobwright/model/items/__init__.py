"""Items, their enchantments, and the figures that Minecraft gives them."""
