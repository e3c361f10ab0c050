plans: {assault: {}, deception: {}, stealth: {}, occult: {}, social: {}, transport: {}}

engagement_questions:
  bold: {dice: 1}
  complex: {dice: -1}
  weak-point: {dice: 1}
  strong-point: {dice: -1}
  friends: {dice: 1}
  enemies: {dice: -1}
  lower-tier: {dice: 1, target_tier: lower}
  higher-tier: {dice: -1, target_tier: higher}
