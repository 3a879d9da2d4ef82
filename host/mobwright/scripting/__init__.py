"""Powers: the Lua sandbox and its API, and all that kinds of script have in common."""
