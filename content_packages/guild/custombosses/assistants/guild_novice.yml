extends: guild_assistant.yml
name: '&7Novice'
entityType: ZOMBIE_VILLAGER
healthMultiplier: 0.5
helmet: LEATHER_HELMET:F5F0DC
mainHand: CANDLE
