extends: guild_assistant.yml
name: '&bSpirit'
entityType: ALLAY
ai: false
