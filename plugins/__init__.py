"""The bundled plugins. They are private, and load through entry points as any other does."""
