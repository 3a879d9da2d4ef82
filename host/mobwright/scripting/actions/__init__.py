"""What Lua and EliteScript can both do, where that takes more than one call to `Game`."""
