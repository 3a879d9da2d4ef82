"""The skill bonuses: rules in `data/`, over conditions, boons, blows and flights."""
