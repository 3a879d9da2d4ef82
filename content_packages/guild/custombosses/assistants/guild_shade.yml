extends: guild_assistant.yml
name: '&8Shade'
entityType: HUSK
healthMultiplier: 0.3
ai: false
helmet: LEATHER_HELMET:B0C4CE
chestplate: LEATHER_CHESTPLATE:B0C4CE
