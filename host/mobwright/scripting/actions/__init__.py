"""The actions that Lua and EliteScript share, where one takes several calls to `Game`."""
