extends: guild_assistant.yml
name: '&7Guild Hound'
entityType: WOLF
healthMultiplier: 0.4
