"""Lua powers. `sandbox` contains them, `binding` connects them, and `api` is what they see."""
