"""The attrs data that the engine, the plugins and the drivers share."""
