"""Bringing players over from EliteMobs and mcMMO. Their files are only ever read."""
