extends: guild_assistant.yml
name: '&bSpirit'
entityType: ALLAY
healthMultiplier: 0.3
ai: false
