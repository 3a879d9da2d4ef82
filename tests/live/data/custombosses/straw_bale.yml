extends: straw_knight.yml
name: '&eStraw Bale'
level: 6
healthMultiplier: 0.01
damageMultiplier: 1
frozen: true
powers:
- straw_burst.lua
