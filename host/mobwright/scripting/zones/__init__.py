"""The geometry of area powers, for Lua and EliteScript alike.

Each shape has a test for a point, a test for an entity and a set of sample points. The three do
not always agree, because they do not in EliteMobs, and content is tuned to that.
"""
