extends: duellist.yml
name: Stamper
eliteScript:
  Stamp:
    Events: [EliteMobDamagedByPlayerEvent]
    Cooldowns: {local: 60, global: 20}
    Zone: {shape: DOME, radius: 5}
    Actions:
    - {action: DAMAGE, wait: 20, multiplier: 2, Target: {targetType: ZONE_FULL, track: false}}
    - {action: PUSH, wait: 20, vValue: '0,0.6,0', Target: {targetType: ZONE_FULL, track: false}}
spawnLocations: ['stamper,20.5,64,0.5,90,0']
