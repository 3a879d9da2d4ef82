"""The world that a dungeon or a boss is played in, and what is wrong with it."""
