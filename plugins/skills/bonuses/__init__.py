"""The skill bonuses. Each is a rule in `data/`, made of conditions and effects."""
