extends: guild_assistant.yml
name: '&eBeacon'
entityType: ARMOR_STAND
healthMultiplier: 0.4
ai: false
helmet: SEA_LANTERN
