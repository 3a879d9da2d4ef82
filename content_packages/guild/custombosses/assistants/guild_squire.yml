extends: guild_assistant.yml
name: '&7Squire'
entityType: ZOMBIE
helmet: CHAINMAIL_HELMET
mainHand: WOODEN_SWORD
