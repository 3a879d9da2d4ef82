"""Alembic's scripts. A revision's id is the number of the format that it leads to."""
