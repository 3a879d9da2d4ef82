"""How mobs and bosses behave."""
