"""Finding plugins, building them, and calling them so that none can take the others down."""
