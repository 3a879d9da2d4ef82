"""Many encounters: playing them on any number of workers, and what they add up to."""
