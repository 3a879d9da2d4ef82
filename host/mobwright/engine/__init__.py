"""The one implementation of `Game`. It does no I/O: inputs go in, and effects come out."""
