extends: guild_assistant.yml
name: '&5Urn'
entityType: ARMOR_STAND
healthMultiplier: 1.2
ai: false
helmet: DECORATED_POT
