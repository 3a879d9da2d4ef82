"""Where everything is, and how it moves, appears and goes."""
