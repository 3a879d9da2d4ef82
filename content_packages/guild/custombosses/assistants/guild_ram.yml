extends: guild_assistant.yml
name: '&7Guild Ram'
entityType: GOAT
