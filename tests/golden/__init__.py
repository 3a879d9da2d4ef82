"""Seeded fights whose results are committed, so that any change of behaviour shows in a diff."""
