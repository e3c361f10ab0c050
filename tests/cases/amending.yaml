- name: An amended roll has the black dice of the Stress that was marked then, and pays out of today's
  game: black-light
  given: {characters: {ida: {skills: {firearms: 2}, stress: 1, talents: [gunslinger], void: 1}}}
  steps:
    - {move: action, character: ida, skill: firearms, faces: {light: [6, 2], black: [3]}}
    - {move: mark_stress, character: ida, amount: 2}
    - {move: amend, entry: 1, change: {use: [gunslinger]}, expect: {result.black: 2, characters.ida.stress: 4}}

- name: An amended roll keeps its alert level, and the later level stands
  variants: [code-black]
  given: {phase: score, score: {plan: stealth, alert: hidden}, characters: {ash: {actions: {skirmish: 1}}}}
  steps:
    - {move: action, character: ash, action: skirmish, faces: [6]}
    - {move: set_alert, alert: hunted}
    - move: amend
      entry: 1
      change: {approach: loud}
      expect: {result.position: controlled, characters.ash.xp.prowess: 0, score.alert: hunted}

- name: An amended roll ignores a war that began after it
  given: {phase: downtime, crew: {tier: 2, hold: weak}, factions: {f: {name: F, status: -2}}, characters: {ash: {}}}
  steps:
    - {move: acquire_asset, character: ash, text: Boat, faces: [6, 2]}
    - {move: set, path: factions.f.status, value: -3}
    - {move: amend, entry: 1, change: {text: A fast boat}, expect: {result.dice: 2, factions.f.status: -3}}

- name: Nobody is Exposed by an amendment once the alert is over
  variants: [code-black]
  given: {phase: score, score: {plan: stealth, alert: hidden}, characters: {ash: {actions: {prowl: 1}}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [6]}
    - {move: stop_tracking}
    - {move: amend, entry: 1, change: {expose: true}, refused: true}

- name: A teammate who has died since cannot be amended in as a helper
  given: {characters: {ash: {actions: {prowl: 1}}, bry: {stress: 8}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [6]}
    - {move: set, path: characters.bry.dead, value: true}
    - {move: amend, entry: 1, change: {assist: bry}, faces: [2], refused: dead}

- name: A later wound that would bar the roll does not bar amending it
  given: {characters: {ash: {actions: {prowl: 1}}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [6]}
    - {move: take_harm, character: ash, level: 3, text: Broken}
    - {move: amend, entry: 1, change: {effect: great}, expect: {result.effect: great, characters.ash.harm_levels: [3]}}
