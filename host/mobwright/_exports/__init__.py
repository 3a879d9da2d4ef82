"""Parts of the public API."""
