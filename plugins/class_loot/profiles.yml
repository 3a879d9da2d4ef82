# The default profiles. A rule has a [level, chance] for NORMAL, HARD and MYTHIC, or null where
# that difficulty lacks it. Rules are rolled in the order written, and the rare ones last.

families:
  SWORDS:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.35], [2, 0.35], [3, 0.4]]
      FIRE_ASPECT: [[1, 0.2], [1, 0.2], [2, 0.25]]
      SWEEPING_EDGE: [[1, 0.2], [1, 0.2], [2, 0.25]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.45], [3, 0.45], [4, 0.45]]
      FIRE_ASPECT: [[1, 0.3], [1, 0.45], [2, 0.45]]
      SWEEPING_EDGE: [[1, 0.15], [1, 0.2], [2, 0.2]]
      MENDING: [[1, 0.1], [1, 0.1], [1, 0.1]]
    BOSS:
      SHARPNESS: [[5, 1.0], [7, 1.0], [9, 1.0]]
      UNBREAKING: [[3, 0.7], [4, 0.7], [5, 0.65]]
      FIRE_ASPECT: [[1, 0.2], [2, 0.3], [2, 0.3]]
      KNOCKBACK: [[2, 0.25], [2, 0.35], [3, 0.3]]
      LOOTING: [[3, 0.1], [5, 0.15], [5, 0.05]]
      SWEEPING_EDGE: [[1, 0.25], [2, 0.3], [3, 0.35]]
      MENDING: [[1, 0.05], [1, 0.05], [1, 0.05]]
      CRITICAL_STRIKES: [null, [3, 0.1], null]
  AXES:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.35], [2, 0.35], [3, 0.4]]
      FIRE_ASPECT: [[1, 0.2], [1, 0.2], [2, 0.25]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [4, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.55], [4, 0.75], [5, 0.7]]
      FIRE_ASPECT: [[1, 0.3], [1, 0.45], [2, 0.45]]
      MENDING: [[1, 0.1], [1, 0.1], [1, 0.1]]
    BOSS:
      SHARPNESS: [[3, 1.0], [5, 1.0], [6, 1.0]]
      UNBREAKING: [[3, 0.7], [4, 0.8], [6, 0.8]]
      FIRE_ASPECT: [[1, 0.2], [2, 0.3], [2, 0.3]]
      LOOTING: [[3, 0.1], [5, 0.15], [5, 0.05]]
      MENDING: [[1, 0.05], [1, 0.05], [1, 0.05]]
      CRITICAL_STRIKES: [[2, 0.1], [3, 0.1], [3, 0.1]]
  BOWS:
    primary: POWER
    TRASH:
      POWER: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.5], [2, 0.5], [3, 0.55]]
      FLAME: [[1, 0.3], [1, 0.3], [1, 0.35]]
      INFINITY: [[1, 0.2], [1, 0.2], [1, 0.2]]
    MINIBOSS:
      POWER: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.6], [4, 0.6], [4, 0.6]]
      FLAME: [[1, 0.5], [1, 0.5], [1, 0.5]]
      PUNCH: [[3, 0.35], [3, 0.2], [4, 0.2]]
      INFINITY: [[1, 0.35], [1, 0.3], [1, 0.3]]
    BOSS:
      POWER: [[4, 1.0], [5, 1.0], [7, 1.0]]
      UNBREAKING: [[3, 0.8], [4, 0.9], [5, 0.9]]
      FLAME: [[1, 0.5], [1, 0.55], [1, 0.55]]
      PUNCH: [[2, 0.35], [2, 0.5], [2, 0.75]]
      INFINITY: [[1, 0.4], [1, 0.4], [1, 0.5]]
      MENDING: [[1, 0.1], [1, 0.15], [1, 0.15]]
  CROSSBOWS:
    primary: POWER
    TRASH:
      POWER: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.5], [2, 0.5], [3, 0.55]]
      PIERCING: [[1, 0.5], [2, 0.5], [3, 0.5]]
    MINIBOSS:
      POWER: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.65], [4, 0.85], [5, 0.85]]
      QUICK_CHARGE: [[2, 0.65], [3, 0.65], [3, 0.65]]
      MULTISHOT: [[1, 0.65], [1, 0.65], [1, 0.65]]
      PIERCING: [[2, 0.9], [3, 0.85], [4, 0.85]]
    BOSS:
      POWER: [[4, 1.0], [5, 1.0], [7, 1.0]]
      UNBREAKING: [[3, 0.75], [4, 0.85], [5, 0.85]]
      QUICK_CHARGE: [[2, 0.9], [3, 0.9], [3, 0.9]]
      MULTISHOT: [[1, 0.1], [1, 0.35], [1, 0.4]]
      PIERCING: [[3, 1.0], [4, 1.0], [4, 1.0]]
      MENDING: [[1, 0.1], [1, 0.15], [1, 0.15]]
  TRIDENTS:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.35], [2, 0.35], [3, 0.4]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.45], [3, 0.45], [4, 0.45]]
      IMPALING: [[4, 0.55], [5, 0.6], [6, 0.6]]
      LOYALTY: [[3, 0.85], [3, 1.0], [3, 1.0]]
      CHANNELING: [[1, 0.45], [1, 0.4], [1, 0.4]]
      MENDING: [[1, 0.1], [1, 0.1], [1, 0.1]]
    BOSS:
      SHARPNESS: [[5, 1.0], [7, 1.0], [9, 1.0]]
      UNBREAKING: [[3, 0.7], [4, 0.7], [5, 0.65]]
      IMPALING: [[4, 0.5], [6, 0.5], [7, 0.5]]
      LOYALTY: [[2, 1.0], [3, 1.0], [3, 1.0]]
      CHANNELING: [[1, 0.25], [1, 0.25], [1, 0.25]]
      MENDING: [[1, 0.5], [1, 0.5], [1, 0.5]]
      CRITICAL_STRIKES: [null, [3, 0.1], null]
  HOES:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.35], [2, 0.35], [3, 0.4]]
      FIRE_ASPECT: [[1, 0.2], [1, 0.2], [2, 0.25]]
      MENDING: [[1, 1.0], [1, 1.0], [1, 1.0]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.45], [3, 0.45], [4, 0.45]]
      FIRE_ASPECT: [[1, 0.3], [1, 0.45], [2, 0.45]]
      MENDING: [[1, 0.1], [1, 0.1], [1, 0.1]]
    BOSS:
      SHARPNESS: [[5, 1.0], [6, 1.0], [8, 1.0]]
      UNBREAKING: [[4, 1.0], [5, 1.0], [6, 1.0]]
      FIRE_ASPECT: [[1, 0.2], [2, 0.3], [2, 0.3]]
      MENDING: [[1, 0.3], [1, 0.3], [1, 0.3]]
      CRITICAL_STRIKES: [null, [3, 0.1], null]
  MACES:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.35], [2, 0.35], [3, 0.4]]
      FIRE_ASPECT: [[1, 0.2], [1, 0.2], [2, 0.25]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.45], [3, 0.45], [4, 0.45]]
      FIRE_ASPECT: [[1, 0.3], [1, 0.45], [2, 0.45]]
      MENDING: [[1, 0.1], [1, 0.1], [1, 0.1]]
    BOSS:
      SHARPNESS: [[5, 1.0], [6, 1.0], [8, 1.0]]
      UNBREAKING: [[3, 0.9], [4, 0.9], [5, 0.9]]
      FIRE_ASPECT: [[1, 0.2], [2, 0.3], [2, 0.35]]
      MENDING: [[1, 0.1], [1, 0.15], [1, 0.15]]
      CRITICAL_STRIKES: [null, [3, 0.1], [3, 0.05]]
  SPEARS:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.35], [2, 0.35], [3, 0.4]]
      FIRE_ASPECT: [[1, 0.2], [1, 0.2], [2, 0.25]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.45], [3, 0.45], [4, 0.45]]
      FIRE_ASPECT: [[1, 0.3], [1, 0.45], [2, 0.45]]
      MENDING: [[1, 0.1], [1, 0.1], [1, 0.1]]
    BOSS:
      SHARPNESS: [[4, 1.0], [6, 1.0], [8, 1.0]]
      UNBREAKING: [[3, 0.8], [4, 0.8], [5, 0.8]]
      FIRE_ASPECT: [[1, 0.2], [2, 0.3], [2, 0.3]]
      MENDING: [[1, 0.1], [1, 0.15], [1, 0.15]]
      CRITICAL_STRIKES: [null, [3, 0.1], [3, 0.05]]
  STAVES:
    primary: POWER
    TRASH:
      POWER: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.5], [2, 0.5], [3, 0.55]]
      BLAST_RADIUS: [[1, 0.1], [2, 0.1], [3, 0.1]]
      IGNITION: [[1, 0.1], [2, 0.1], [3, 0.1]]
    MINIBOSS:
      POWER: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.6], [4, 0.6], [4, 0.6]]
      BLAST_RADIUS: [[1, 0.25], [2, 0.25], [3, 0.25]]
      IGNITION: [[1, 0.25], [2, 0.25], [3, 0.25]]
    BOSS:
      POWER: [[4, 1.0], [5, 1.0], [7, 1.0]]
      UNBREAKING: [[3, 0.8], [4, 0.9], [5, 0.9]]
      MENDING: [[1, 0.1], [1, 0.15], [1, 0.15]]
      BLAST_RADIUS: [[1, 0.4], [2, 0.4], [3, 0.4]]
      IGNITION: [[1, 0.4], [2, 0.4], [3, 0.4]]
  WANDS:
    primary: POWER
    TRASH:
      POWER: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.5], [2, 0.5], [3, 0.55]]
      MULTICAST: [[1, 0.1], [2, 0.1], [2, 0.1]]
    MINIBOSS:
      POWER: [[3, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.6], [4, 0.6], [4, 0.6]]
      MULTICAST: [[1, 0.25], [2, 0.25], [2, 0.25]]
    BOSS:
      POWER: [[4, 1.0], [5, 1.0], [7, 1.0]]
      UNBREAKING: [[3, 0.8], [4, 0.9], [5, 0.9]]
      MENDING: [[1, 0.1], [1, 0.15], [1, 0.15]]
      MULTICAST: [[1, 0.4], [2, 0.4], [2, 0.4]]
  DPS_HELMETS:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [5, 1.0]]
      PROTECTION: [[1, 0.35], [2, 0.55], [3, 0.55]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.2]]
      SMITE: [[2, 0.3], [3, 0.4], [5, 0.2]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [5, 1.0], [7, 1.0]]
      PROTECTION: [[1, 0.5], [3, 0.65], [3, 0.65]]
      UNBREAKING: [[1, 0.55], [2, 0.55], [3, 0.55]]
      SMITE: [[3, 0.6], [4, 0.6], [5, 0.6]]
      BANE_OF_ARTHROPODS: [[2, 0.35], [3, 0.35], [4, 0.35]]
      RESPIRATION: [[1, 0.15], null, null]
    BOSS:
      SHARPNESS: [[5, 1.0], [7, 1.0], [10, 1.0]]
      PROTECTION: [[3, 1.0], [4, 1.0], [5, 1.0]]
      UNBREAKING: [[3, 0.6], [4, 0.7], [4, 0.7]]
      SMITE: [[4, 0.7], [5, 0.7], [7, 0.7]]
      BANE_OF_ARTHROPODS: [[4, 0.5], [5, 0.5], [6, 0.5]]
  DPS_CHESTPLATES:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      PROTECTION: [[1, 0.35], [2, 0.55], [3, 0.55]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.2]]
      SMITE: [[2, 0.3], [4, 0.5], [5, 0.2]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [5, 1.0], [7, 1.0]]
      PROTECTION: [[1, 0.5], [3, 0.55], [3, 0.55]]
      UNBREAKING: [[1, 0.55], [2, 0.55], [3, 0.55]]
      SMITE: [[3, 0.6], [4, 0.6], [5, 0.6]]
      BANE_OF_ARTHROPODS: [[2, 0.35], [3, 0.35], [4, 0.35]]
    BOSS:
      SHARPNESS: [[5, 1.0], [7, 1.0], [10, 1.0]]
      PROTECTION: [[2, 0.9], [3, 0.9], [5, 0.9]]
      UNBREAKING: [[3, 0.6], [4, 0.6], [6, 0.6]]
      SMITE: [[4, 0.8], [6, 0.8], [8, 0.8]]
      BANE_OF_ARTHROPODS: [[4, 0.7], [5, 0.7], [6, 0.7]]
  DPS_LEGGINGS:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [4, 1.0]]
      PROTECTION: [[1, 0.35], [2, 0.55], [3, 0.55]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.2]]
      SMITE: [[2, 0.3], [3, 0.4], [5, 0.2]]
    MINIBOSS:
      SHARPNESS: [[4, 1.0], [5, 1.0], [7, 1.0]]
      PROTECTION: [[1, 0.5], [3, 0.55], [3, 0.55]]
      UNBREAKING: [[1, 0.55], [2, 0.55], [3, 0.55]]
      SMITE: [[3, 0.6], [4, 0.6], [5, 0.6]]
      BANE_OF_ARTHROPODS: [[2, 0.35], [3, 0.35], [4, 0.35]]
    BOSS:
      SHARPNESS: [[5, 1.0], [7, 1.0], [10, 1.0]]
      PROTECTION: [[2, 0.9], [3, 0.9], [4, 0.9]]
      UNBREAKING: [[3, 0.7], [4, 0.7], [5, 0.7]]
      SMITE: [[4, 0.6], [6, 0.6], [7, 0.6]]
      BANE_OF_ARTHROPODS: [[4, 0.6], [5, 0.6], [6, 0.6]]
  DPS_BOOTS:
    primary: SHARPNESS
    TRASH:
      SHARPNESS: [[2, 1.0], [3, 1.0], [5, 1.0]]
      PROTECTION: [[1, 0.35], [2, 0.65], [3, 0.65]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.2]]
      SMITE: [[2, 0.3], [3, 0.4], [5, 0.2]]
    MINIBOSS:
      SHARPNESS: [[3, 1.0], [4, 1.0], [6, 1.0]]
      PROTECTION: [[1, 0.5], [3, 0.55], [3, 0.55]]
      UNBREAKING: [[1, 0.65], [2, 0.65], [3, 0.65]]
      SMITE: [[3, 0.65], [4, 0.65], [6, 0.65]]
      BANE_OF_ARTHROPODS: [[2, 0.35], [3, 0.35], [4, 0.35]]
      FEATHER_FALLING: [[4, 0.25], null, null]
    BOSS:
      SHARPNESS: [[5, 1.0], [7, 1.0], [10, 1.0]]
      PROTECTION: [[3, 0.85], [4, 0.85], [5, 0.85]]
      UNBREAKING: [[3, 0.6], [4, 0.65], [5, 0.65]]
      SMITE: [[4, 0.5], [6, 0.5], [8, 0.5]]
      BANE_OF_ARTHROPODS: [[4, 0.4], [5, 0.4], [6, 0.4]]
      FEATHER_FALLING: [[4, 0.3], [5, 0.3], [6, 0.3]]
  TANK_HELMETS:
    primary: PROTECTION
    TRASH:
      PROTECTION: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.15]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.3], [3, 0.3], [4, 0.3]]
    MINIBOSS:
      PROTECTION: [[2, 1.0], [3, 1.0], [5, 1.0]]
      UNBREAKING: [[2, 0.25], [3, 0.25], [4, 0.2]]
      FIRE_PROTECTION: [[2, 0.2], [3, 0.2], [5, 0.2]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.55], [3, 0.55], [4, 0.5]]
      RESPIRATION: [[1, 0.15], null, null]
    BOSS:
      PROTECTION: [[5, 1.0], [7, 1.0], [9, 1.0]]
      UNBREAKING: [[3, 0.6], [4, 0.6], [6, 0.6]]
      FIRE_PROTECTION: [[4, 0.5], [5, 0.5], [6, 0.5]]
      BLAST_PROTECTION: [[4, 0.6], [6, 0.6], [7, 0.6]]
      PROJECTILE_PROTECTION: [[4, 0.85], [5, 0.85], [6, 0.85]]
      THORNS: [[1, 0.1], [2, 0.15], [3, 0.15]]
  TANK_CHESTPLATES:
    primary: PROTECTION
    TRASH:
      PROTECTION: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.15]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.3], [3, 0.3], [4, 0.3]]
    MINIBOSS:
      PROTECTION: [[3, 1.0], [4, 1.0], [6, 1.0]]
      UNBREAKING: [[2, 0.25], [3, 0.25], [4, 0.2]]
      FIRE_PROTECTION: [[2, 0.2], [3, 0.2], [5, 0.2]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[3, 0.6], [4, 0.6], [4, 0.5]]
      THORNS: [[3, 0.3], null, null]
    BOSS:
      PROTECTION: [[5, 1.0], [7, 1.0], [10, 1.0]]
      UNBREAKING: [[3, 0.6], [4, 0.7], [5, 0.7]]
      FIRE_PROTECTION: [[4, 0.55], [5, 0.55], [6, 0.55]]
      BLAST_PROTECTION: [[4, 0.55], [5, 0.55], [6, 0.55]]
      PROJECTILE_PROTECTION: [[4, 0.6], [5, 0.6], [6, 0.6]]
      THORNS: [[1, 0.1], [2, 0.15], [3, 0.15]]
  TANK_LEGGINGS:
    primary: PROTECTION
    TRASH:
      PROTECTION: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.15]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.3], [3, 0.3], [4, 0.3]]
    MINIBOSS:
      PROTECTION: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[2, 0.25], [3, 0.25], [4, 0.2]]
      FIRE_PROTECTION: [[2, 0.2], [3, 0.2], [5, 0.2]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.55], [3, 0.55], [4, 0.5]]
    BOSS:
      PROTECTION: [[5, 1.0], [6, 1.0], [8, 1.0]]
      UNBREAKING: [[3, 0.6], [4, 0.6], [5, 0.6]]
      FIRE_PROTECTION: [[4, 0.55], [5, 0.55], [6, 0.55]]
      BLAST_PROTECTION: [[4, 0.45], [4, 0.55], [5, 0.55]]
      PROJECTILE_PROTECTION: [[3, 0.55], [4, 0.55], [6, 0.55]]
      THORNS: [[1, 0.1], [2, 0.15], [3, 0.15]]
  TANK_BOOTS:
    primary: PROTECTION
    TRASH:
      PROTECTION: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.15], [2, 0.15], [3, 0.15]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.3], [3, 0.3], [4, 0.3]]
    MINIBOSS:
      PROTECTION: [[3, 1.0], [4, 1.0], [6, 1.0]]
      UNBREAKING: [[2, 0.25], [3, 0.25], [4, 0.2]]
      FIRE_PROTECTION: [[2, 0.2], [3, 0.2], [5, 0.2]]
      BLAST_PROTECTION: [[2, 0.25], [3, 0.25], [4, 0.25]]
      PROJECTILE_PROTECTION: [[2, 0.55], [3, 0.55], [4, 0.5]]
      FEATHER_FALLING: [[4, 0.25], null, null]
    BOSS:
      PROTECTION: [[5, 1.0], [7, 1.0], [10, 1.0]]
      UNBREAKING: [[3, 0.65], [4, 0.65], [4, 0.65]]
      FIRE_PROTECTION: [[3, 0.65], [4, 0.65], [5, 0.65]]
      BLAST_PROTECTION: [[4, 0.55], [5, 0.55], [6, 0.55]]
      PROJECTILE_PROTECTION: [[4, 0.65], [5, 0.65], [8, 0.65]]
      THORNS: [[1, 0.1], [2, 0.15], [3, 0.15]]
      FEATHER_FALLING: [[5, 0.55], [6, 0.55], [7, 0.55]]
  SHIELDS:
    primary: PROTECTION
    TRASH:
      PROTECTION: [[2, 1.0], [3, 1.0], [4, 1.0]]
      UNBREAKING: [[1, 0.5], [1, 0.5], [2, 0.5]]
    MINIBOSS:
      PROTECTION: [[3, 1.0], [4, 1.0], [7, 1.0]]
      UNBREAKING: [[4, 0.6], [4, 0.5], [4, 0.5]]
    BOSS:
      PROTECTION: [[5, 1.0], [7, 1.0], [10, 1.0]]
      UNBREAKING: [[4, 0.9], [5, 0.9], [8, 0.9]]

rare:
  WANDS:
    BOSS:
      MULTICAST: [null, null, [3, 0.01]]
