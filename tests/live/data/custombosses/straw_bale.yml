# Dies of any one hit.
extends: straw_knight.yml
name: '&eStraw Bale'
healthMultiplier: 0.01
frozen: true
