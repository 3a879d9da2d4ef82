extends: guild_assistant.yml
name: '&4Gate'
entityType: ARMOR_STAND
healthMultiplier: 1.2
ai: false
helmet: CRYING_OBSIDIAN
