"""Players, what they do besides fighting, and their matches."""
