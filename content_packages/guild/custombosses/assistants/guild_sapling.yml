extends: guild_assistant.yml
name: '&2Sapling'
entityType: ARMOR_STAND
healthMultiplier: 0.3
ai: false
helmet: FLOWERING_AZALEA
