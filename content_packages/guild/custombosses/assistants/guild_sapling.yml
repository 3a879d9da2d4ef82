extends: guild_assistant.yml
name: '&2Sapling'
entityType: ARMOR_STAND
ai: false
helmet: FLOWERING_AZALEA
