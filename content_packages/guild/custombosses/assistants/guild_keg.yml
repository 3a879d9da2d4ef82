extends: guild_assistant.yml
name: '&cPowder Keg'
entityType: ARMOR_STAND
healthMultiplier: 0.3
ai: false
helmet: TNT
