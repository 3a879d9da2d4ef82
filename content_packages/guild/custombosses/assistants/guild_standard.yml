extends: guild_assistant.yml
name: '&6Standard'
entityType: ARMOR_STAND
healthMultiplier: 1.2
ai: false
helmet: YELLOW_BANNER
