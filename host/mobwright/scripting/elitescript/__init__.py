"""EliteScript, the YAML scripts of boss files and power files: reading, checking and running."""
