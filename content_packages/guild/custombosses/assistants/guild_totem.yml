extends: guild_assistant.yml
name: '&aTotem'
entityType: ARMOR_STAND
healthMultiplier: 0.9
ai: false
helmet: CARVED_PUMPKIN
