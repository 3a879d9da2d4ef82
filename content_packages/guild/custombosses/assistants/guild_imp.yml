extends: guild_assistant.yml
name: '&cImp'
entityType: PIGLIN_BRUTE
scale: 0.6
