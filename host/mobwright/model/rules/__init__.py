"""What the rules and the plugins hand each other."""
