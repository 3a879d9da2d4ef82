# The kit of each form of this root. docs/abilities.md explains the keys and the names.

paladin:
  mobility:
    name: Divine Steed
    cost: 55
    family: MOUNTED_CHARGE
    target: FORWARD_ENEMIES
    tuning: {damage: 1, displacement: 0.9, radius: 1.25, duration: 100}
    effects: [DAMAGE, KNOCKBACK, TAUNT]
  signature:
    name: Provoke
    cost: 40
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 8, duration: 60}
    effects: [TAUNT, SELF_PROTECT]
  utility:
    name: Repulse
    cost: 30
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {displacement: 0.7, radius: 7, duration: 35}
    effects: [KNOCKBACK, INTERRUPT]
  passive:
    stats: {outgoing: [-0.012, 0], incoming: [-0.025, -0.00035], speed: [-0.01, 0]}

guardian:
  signature:
    name: Intercession
    cost: 45
    family: INSTANT
    target: AIMED_ALLY
    tuning: {shield: 0.12, range: 16, duration: 100}
    effects: [SHIELD, ALLY_PROTECT, TAUNT]
    mechanics: [DAMAGE_REDIRECT, RECENT_ATTACKERS]
  utility:
    name: Guardian Ring
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.08, radius: 9, duration: 80}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [CONTROL_IMMUNITY]
  passive:
    stats: {outgoing: [-0.012, 0], incoming: [-0.025, -0.00035], speed: [-0.01, 0]}
    traits:
      - {when: [ALWAYS], changes: {redirected_damage: 0.9}}

aegis:
  signature:
    name: Aegis Link
    cost: 45
    family: INSTANT
    target: AIMED_ALLY
    tuning: {shield: 0.18, range: 18, duration: 120}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [DAMAGE_REDIRECT]
  utility:
    name: Sanctuary Wall
    cost: 35
    family: ZONE
    target: AIMED_LOCATION
    tuning: {shield: 0.05, range: 10, radius: 6, duration: 100}
    effects: [SHIELD, ALLY_PROTECT]
  passive:
    stats: {outgoing: [-0.012, 0], incoming: [-0.025, -0.00035], speed: [-0.01, 0]}
    traits:
      - {when: [ALWAYS], changes: {shield_strength: 1.15, redirected_damage: 0.88}}

bulwark:
  signature:
    name: Hold the Line
    cost: 45
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {radius: 9, duration: 80}
    effects: [TAUNT, SELF_PROTECT, INTERRUPT]
    mechanics: [CONTROL_IMMUNITY, PLANTED_GUARD, CASTER_ONLY_SUPPORT]
  utility:
    name: Unyielding Ground
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.04, radius: 9, duration: 80}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [CONTROL_IMMUNITY]
  passive:
    stats: {outgoing: [-0.012, 0], incoming: [-0.025, -0.00035], speed: [-0.01, 0]}
    traits:
      - {when: [STANDING], changes: {incoming: -0.12}}

shieldbearer:
  signature:
    name: Manyfold Intercession
    cost: 45
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.11, radius: 14, duration: 100}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [MULTI_ALLY_REDIRECT]
  utility:
    name: Covering Wall
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.1, radius: 12, duration: 100}
    effects: [SHIELD, ALLY_PROTECT, SPEED]
  passive:
    stats: {outgoing: [-0.012, 0], incoming: [-0.025, -0.00035], speed: [-0.01, 0]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.035}}

justicar:
  signature:
    name: Judgment
    cost: 45
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {damage: 1.8, range: 18, duration: 40}
    effects: [DAMAGE, TAUNT]
    mechanics: [RETALIATION_RELEASE]
  utility:
    name: Censure
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 9, duration: 80, weaken: 0.8}
    effects: [WEAKEN]
    mechanics: [RECENT_ATTACKERS]
  passive:
    stats: {outgoing: [-0.01, 0], incoming: [-0.015, -0.00025], speed: [-0.01, 0], healing_done: [0.01, 0.00015]}
    traits:
      - {when: [ALWAYS], changes: {healing_received: -0.12}}

templar:
  signature:
    name: Consecrated Judgment
    cost: 45
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {damage: 1.25, heal: 0.08, radius: 8}
    effects: [DAMAGE, HEAL]
    mechanics: [RETALIATION_RELEASE, RETALIATION_HEAL]
  utility:
    name: Purging Bell
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {radius: 10, duration: 70}
    effects: [CLEANSE, ALLY_PROTECT]
    mechanics: [DEBUFF_IMMUNITY]
  passive:
    stats: {outgoing: [-0.01, 0], incoming: [-0.015, -0.00025], speed: [-0.01, 0], healing_done: [0.01, 0.00015]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.025, healing_done: 0.02}}

inquisitor:
  signature:
    name: Final Sentence
    cost: 45
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {damage: 2.8, range: 20, duration: 45, weaken: 0.82}
    effects: [DAMAGE, WEAKEN]
    mechanics: [EXECUTE_DAMAGE, MISSING_HEALTH_PROTECTION]
  utility:
    name: Expose Heresy
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.15, range: 20, duration: 120, weaken: 0.88}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN]
  passive:
    stats: {outgoing: [0.035, 0.0004], incoming: [0.012, 0.00015], healing_done: [-0.01, 0]}
    traits:
      - {when: [TARGET_ISOLATED], changes: {outgoing: 0.1}}
      - {when: [ALWAYS], changes: {healing_received: -0.15}}

warlord:
  signature:
    name: Commanding Shout
    cost: 45
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {modifier: 1.12, radius: 10, duration: 100}
    effects: [TAUNT, STRENGTH]
  utility:
    name: Rally
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {radius: 11, duration: 80}
    effects: [CLEANSE, SPEED]
  passive:
    stats: {outgoing: [0.01, 0.0002], incoming: [0.005, 0], speed: [0.005, 0.0001], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [GROUPED], changes: {outgoing: 0.04, incoming: 0.02}}

marshal:
  signature:
    name: Battle Standard
    cost: 60
    family: ZONE
    target: AIMED_LOCATION
    tuning: {shield: 0.03, modifier: 1.12, range: 14, radius: 7, duration: 120, repetitions: 6}
    effects: [TAUNT, STRENGTH, SHIELD]
  utility:
    name: Reform Ranks
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {radius: 12, duration: 80}
    effects: [SPEED, ALLY_PROTECT]
  passive:
    stats: {outgoing: [0.01, 0.0002], incoming: [0.005, 0], speed: [0.005, 0.0001], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [GROUPED], changes: {outgoing: 0.06, incoming: -0.05}}
      - {when: [SOLO], changes: {outgoing: -0.04, incoming: 0.04}}

bannerlord:
  signature:
    name: Grand Standard
    cost: 65
    family: ZONE
    target: MIXED_NEARBY
    tuning: {modifier: 1.14, radius: 8, duration: 120, repetitions: 6}
    effects: [TAUNT, STRENGTH, SPEED]
    mechanics: [FOLLOW_CASTER_FIELD]
  utility:
    name: Advance
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {radius: 14, duration: 80}
    effects: [SPEED]
    mechanics: [REQUIRES_ACTIVE_FIELD]
  passive:
    stats: {outgoing: [0.01, 0.0002], incoming: [0.005, 0], speed: [0.005, 0.0001], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.035}}

strategist:
  signature:
    name: Perfect Formation
    cost: 45
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.13, radius: 10, duration: 100}
    effects: [SHIELD, STRENGTH]
  utility:
    name: Fallback
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.08, radius: 13, duration: 70}
    effects: [SHIELD, SPEED]
  passive:
    stats: {outgoing: [0.01, 0.0002], incoming: [0.005, 0], speed: [0.005, 0.0001], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [GROUPED], changes: {ability_cost: 0.97}}
      - {when: [SOLO], changes: {ability_cost: 1.03}}

conqueror:
  signature:
    name: Dominating Roar
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {damage: 1.1, displacement: 0.7, radius: 9, duration: 70, weaken: 0.88}
    effects: [DAMAGE, PULL, TAUNT, WEAKEN]
  utility:
    name: Press Forward
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {modifier: 1.12, radius: 11, duration: 70}
    effects: [SPEED, STRENGTH]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}
    traits:
      - {when: [TARGET_CONTROLLED], changes: {outgoing: 0.1}}

tyrant:
  signature:
    name: Kneel
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 11, duration: 90, weaken: 0.85}
    effects: [FEAR, TAUNT, WEAKEN, SHRINK]
  utility:
    name: No Escape
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 12, duration: 90}
    effects: [SLOW, GLOW]
  passive:
    stats: {outgoing: [0.035, 0.0004], incoming: [0.012, 0.00015], healing_done: [-0.01, 0]}
    traits:
      - {when: [TARGET_CONTROLLED], changes: {outgoing: 0.16}}
      - {when: [TARGET_UNCONTROLLED], changes: {outgoing: -0.08}}

champion:
  signature:
    name: Blade Dominion
    cost: 45
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {damage: 1.9, range: 10, radius: 5, duration: 60}
    effects: [DAMAGE, TAUNT]
    mechanics: [TAUNTED_TARGETS_ONLY, EXTEND_TAUNT]
  utility:
    name: Duel Order
    cost: 35
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {displacement: 0.7, range: 12, radius: 6, duration: 50}
    effects: [KNOCKBACK, TAUNT]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}
