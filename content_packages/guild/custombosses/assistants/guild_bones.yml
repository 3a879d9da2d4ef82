extends: guild_assistant.yml
name: '&7Borrowed Bones'
entityType: SKELETON
healthMultiplier: 0.3
helmet: CHAINMAIL_HELMET
mainHand: BONE
