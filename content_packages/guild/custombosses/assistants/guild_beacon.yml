extends: guild_assistant.yml
name: '&eBeacon'
entityType: ARMOR_STAND
ai: false
helmet: SEA_LANTERN
