extends: guild_assistant.yml
name: '&7Squire'
entityType: ZOMBIE
healthMultiplier: 0.9
helmet: CHAINMAIL_HELMET
mainHand: WOODEN_SWORD
