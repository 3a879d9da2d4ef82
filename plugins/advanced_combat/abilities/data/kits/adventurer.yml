# The kit of each form of this root. docs/abilities.md explains the keys and the names.

adventurer:
  mobility:
    name: Dodge
    cost: 20
    family: SAFE_DASH
    target: SELF
    tuning: {range: 4}
  signature:
    name: Haste
    cost: 20
    family: INSTANT
    target: SELF
    tuning: {duration: 100}
    effects: [HASTE]
  utility:
    name: Resistance
    cost: 30
    family: INSTANT
    target: SELF
    tuning: {duration: 100}
    effects: [RESISTANCE]
  passive:
    stats: {incoming: [-0.05, 0]}
