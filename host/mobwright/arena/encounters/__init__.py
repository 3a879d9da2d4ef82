"""How each kind of target is played, and what came of it."""
