entityType: ENDER_DRAGON
name: '&eStraw Dragon'
level: 1
healthMultiplier: 1000
frozen: true
ai: false
