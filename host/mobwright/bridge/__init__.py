"""The connection to the adapter in a live server. `docs/bridge.md` is its specification."""
