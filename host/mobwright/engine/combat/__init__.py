"""Damage: who deals it, its formulas, and the pipeline that it goes through."""
