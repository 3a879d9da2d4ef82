# `ResourceRules` in resources.py explains the keys.

STAMINA: {initial: 100, per_minute: 100}
RESOLVE:
  initial: 0
  per_minute: 66
  for_damage_taken: 45
  for_damage_prevented: 40
  for_each_taunted: 5
  most_for_a_taunt: 25
  company: {of_elites: true, radius: 15, bonus_each: 0.2, most: 5}
FURY: {initial: 0, per_minute: 55, for_each_hit: 10, for_damage_taken: 40}
FOCUS: {initial: 100, per_minute: 85, unhurt_ticks: 100, unhurt_per_minute: 110}
GRACE:
  initial: 100
  per_minute: 200
  for_healing: 30
  company: {of_elites: false, radius: 15, bonus_each: 0.3, most: 4}
MANA: {initial: 100, per_minute: 100}
