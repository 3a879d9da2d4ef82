"""The zones of area powers, for Lua and EliteScript alike. The Rust core has their geometry."""
