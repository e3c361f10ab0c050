- name: The pool starts at one die, and boosts come from the kid, the gear and the crew
  packs: [..]
  given: {characters: {ash: {}}}
  steps:
    - {move: action, character: ash, action: try, odds: {result.band: {bad: 1/2, partial: 1/3, full: 1/6}}}
    - move: action
      character: ash
      action: try
      use: [own_boost, geared_boost, hyped_boost, own_kick]
      faces: [1, 2, 3, 5]
      expect:
        result.dice: 4
        result.effect: great
        characters.ash.tracks.boost: 1
        characters.ash.tracks.gear_boost: 0
        characters.ash.tracks.kick: 1
        crew.tracks.hype: 0
    - {move: action, character: ash, action: try, use: [hyped_boost], refused: cannot_pay}

- name: Refusing a consequence is a flat 2 trouble
  packs: [..]
  given: {characters: {ash: {}}}
  steps:
    - {move: consequence, character: ash, kind: complication, text: Grounded}
    - {move: nope, character: ash, expect: {characters.ash.tracks.trouble: 2, characters.ash.prompts: {}}}

- name: A trait turns a bad outcome into a partial success, and only then costs trouble
  packs: [..]
  given: {characters: {ash: {abilities: [lucky]}}}
  steps:
    - move: action
      character: ash
      action: try
      use: [lucky]
      odds: {result.band: {partial: 5/6, full: 1/6}, characters.ash.tracks.trouble: {0: 1/2, 1: 1/2}}
    - {move: action, character: ash, action: try, faces: [2], expect: {result.band: bad, characters.ash.tracks.trouble: 0}}
    - {move: action, character: ash, action: try, use: [lucky], faces: [2], expect: {result.band: partial, result.highest: 2}}

- name: Beats are bought with style or with trouble
  packs: [..]
  given: {characters: {ash: {tracks: {style: 2, trouble: 5}}}}
  steps:
    - {move: style_beat, character: ash, refused: cannot_pay}
    - {move: trouble_beat, character: ash, expect: {characters.ash.tracks.trouble: 1, characters.ash.tracks.style: 3}}
    - {move: trouble_beat, character: ash, refused: not_now}
    - {move: style_beat, character: ash, expect: {characters.ash.tracks.style: 0, characters.ash.tracks.traits: 1}}

- name: Slams, dooms and legacies are free text
  packs: [..]
  given: {characters: {ash: {}}}
  steps:
    - {move: add_row, list: slams, sheet: ash, id: knee, name: Skinned knee, expect: {characters.ash.lists.slams.knee.name: Skinned knee}}
    - {move: add_row, list: dooms, sheet: ash, name: Expelled}
    - {move: add_row, list: legacies, sheet: ash, name: A trick with her name}

- name: Fame is bought with the crew's style, at a rising price
  packs: [..]
  given: {crew: {tracks: {crew_style: 3}}, characters: {ash: {tracks: {style: 8}}}}
  steps:
    - {move: share_style, character: ash, amount: 8}
    - {move: get_famous, expect: {crew.tracks.fame: 1, crew.tracks.crew_style: 6}}
    - {move: get_famous, refused: cannot_pay}

- name: Table rolls gain dice for fame, and for each friendly or hostile faction
  packs: [..]
  given:
    crew: {tracks: {fame: 1}}
    characters: {ash: {}}
    factions: {fans: {name: Fans, status: 2}, shop: {name: Shop, status: 1}, mall: {name: Mall}, cops: {name: Cops, status: -2}}
  steps:
    - {move: opportunity, faces: [1, 1, 2, 6], expect: {result.dice: 4, crew.tracks.crew_style: 2}}
    - {move: challenge, odds: {characters.ash.tracks.trouble: {0: 25/36, 1: 11/36}}}

- name: Components of one kind pay for a mod
  packs: [..]
  given: {characters: {ash: {tracks: {coils: 1, gems: 3}}}}
  steps:
    - {move: add_row, list: mods, sheet: ash, id: fins, name: Fins}
    - {move: install, character: ash, mod: fins, part: me.coils, refused: cannot_pay}
    - {move: install, character: ash, mod: fins, part: me.gems, expect: {characters.ash.tracks.gems: 1}}
    - {move: install, character: ash, mod: fins, part: me.gems, refused: not_now}
