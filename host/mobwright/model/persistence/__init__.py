"""What is stored, and how a host asks for it."""
