"""Members of EliteMobs' Lua API that exist for one built-in power each."""
