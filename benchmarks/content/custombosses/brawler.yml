entityType: ZOMBIE
name: $normalLevel &2Brawler
level: 10
healthMultiplier: 4
# Five of these must not kill a player who never heals.
damageMultiplier: 0.02
powers:
- pulse.lua
- harden.lua
- numb.lua
