"""Stored data in SQL."""
