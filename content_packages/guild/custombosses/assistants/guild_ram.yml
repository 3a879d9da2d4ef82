extends: guild_assistant.yml
name: '&7Guild Ram'
entityType: GOAT
healthMultiplier: 0.3
