"""The names of projectiles and fireworks, for Lua and EliteScript alike."""

FIREBALLS = ("FIREBALL", "SMALL_FIREBALL", "DRAGON_FIREBALL", "WITHER_SKULL")
PROJECTILES = (
    *FIREBALLS,
    *("ARROW", "SPECTRAL_ARROW", "TRIDENT", "FIREWORK_ROCKET", "FISHING_BOBBER", "SHULKER_BULLET"),
    *("SNOWBALL", "EGG", "ENDER_PEARL", "LLAMA_SPIT", "EXPERIENCE_BOTTLE", "SPLASH_POTION"),
    *("LINGERING_POTION", "WIND_CHARGE", "BREEZE_WIND_CHARGE"),
)
"""What Bukkit lets a mob shoot. These leave from its eyes; TNT and falling blocks do not."""

FIREWORK_TYPES = ("BALL", "BALL_LARGE", "STAR", "BURST", "CREEPER")
FIREWORK_COLORS = (
    *("WHITE", "SILVER", "GRAY", "BLACK", "RED", "MAROON", "YELLOW", "OLIVE", "LIME"),
    *("GREEN", "AQUA", "TEAL", "BLUE", "NAVY", "FUCHSIA", "PURPLE", "ORANGE"),
)
