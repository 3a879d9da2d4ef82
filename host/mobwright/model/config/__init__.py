"""Settings, YAML with its lines, and the problems found in either."""
