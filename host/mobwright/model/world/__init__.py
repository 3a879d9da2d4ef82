"""Places, entities and what lasts on them."""
