"""The bots: who they are, what they carry, and how they fight."""
