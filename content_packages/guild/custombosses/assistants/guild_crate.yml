extends: guild_assistant.yml
name: '&6Supply Crate'
entityType: ARMOR_STAND
ai: false
helmet: BARREL
