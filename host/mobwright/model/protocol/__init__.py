"""What passes between a host and its driver: inputs go in, and effects come out."""
