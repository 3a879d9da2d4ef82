extends: guild_assistant.yml
name: '&7Apprentice Archer'
entityType: SKELETON
helmet: LEATHER_HELMET:4F7942
mainHand: BOW
