- name: A track stands at its start, or at that of the playbook or the crew type
  packs: [..]
  given: {crew: {crew_type: train}, factions: {guild: {name: Guild}}, characters: {ash: {playbook: veteran}, bo: {}}}
  steps:
    - expect:
        characters.ash.tracks: {grit: 2}
        characters.bo.tracks: {grit: 0}
        crew.tracks.fame: 1
        factions.guild.tracks.trust: 0
        sheets.legion.tracks: {morale: 5, rookies: 10, supply: 0, carts: 2}

- name: A track stops at its ends, and shrinks with what it follows
  packs: [..]
  given: {sheets: {legion: {tracks: {carts: 2}}}}
  steps:
    - {move: mark_track, track: supply, by: 9, expect: {result.value: 5}}
    - {move: set, path: sheets.legion.tracks.supply, value: 6, refused: off_track}
    - {move: mark_track, track: carts, by: -1, expect: {sheets.legion.tracks.supply: 4}}
    - {move: set, path: sheets.legion.tracks.carts, value: 0, expect: {sheets.legion.tracks.supply: 3}}
    - {move: undo, expect: {sheets.legion.tracks.supply: 4}}

- name: What goes past the end is the excess, even from the end
  packs: [..]
  steps:
    - {move: mark_track, track: morale, by: -7, expect: {sheets.legion.tracks.morale: 0, sheets.legion.tracks.rookies: 8}}
    - {move: mark_track, track: morale, by: -1, expect: {sheets.legion.tracks.rookies: 7}}

- name: Two triggers that set each other off run once each
  packs: [..]
  steps: [{move: mark_track, track: fame, by: 6, expect: {crew.tracks.fame: 6, crew.rep: 1}}]

- name: A payoff's heat reaches the linked sheet, whose full track offers a move
  packs: [..]
  given: {sheets: {ford: {kind: place, tracks: {assets: 2}}, keep: {kind: place}}}
  steps:
    - {move: payoff, heat: 2, expect: {sheets.ford.tracks.unrest: 0}}
    - {move: set, path: sheets.legion.links.camp, value: ford}
    - {move: payoff, heat: 2, expect: {sheets.ford.tracks.unrest: 2}}
    - {move: payoff, heat: 2, expect: {sheets.ford.tracks.unrest: 0, sheets.enemy.tracks.menace: 1, offers.prompts.p4.sheet: ford}}
    - {move: quell, where: keep, expect: {offers.prompts.p4.move: quell}}
    - {move: quell, where: legion, refused: wrong_input}
    - {move: quell, where: ford, expect: {offers.prompts: {}, sheets.ford.tracks.assets: 1}}

- name: A built-in track sets off a trigger and keeps its own rule
  packs: [..]
  given: {characters: {ash: {stress: 8}}}
  steps: [{move: mark_stress, character: ash, expect: {characters.ash.stress: 0, sheets.legion.tracks.morale: 4}}]

- name: Leaving a score costs a number that is a house rule, and setting the phase by hand costs nothing
  packs: [..]
  given: {phase: score, options: {ration: 3}}
  steps:
    - {move: begin_downtime, expect: {sheets.legion.tracks.morale: 2}}
    - {move: undo, expect: {sheets.legion.tracks.morale: 5}}
    - {move: set, path: phase, value: free_play, expect: {sheets.legion.tracks.morale: 5}}

- name: An ability's trigger runs for each holder, and an upgrade's once it is whole
  packs: [..]
  given: {crew: {upgrades: {banner: 1}}, characters: {ash: {abilities: [stubborn]}, bo: {abilities: [stubborn]}, cy: {}}}
  steps:
    - move: start_night
      expect: {characters.ash.tracks.grit: 1, characters.bo.tracks.grit: 1, characters.cy.tracks.grit: 0, sheets.legion.tracks.morale: 5}
    - {move: set, path: crew.upgrades.banner, value: 2}
    - {move: start_night, anyway: true, expect: {sheets.legion.tracks.morale: 6}}

- name: A modifier's condition reads the sheet, and a critical clears stress
  packs: [..]
  given: {characters: {ash: {stress: 5, abilities: [stubborn], actions: {prowl: 1}}}}
  steps:
    - {move: action, character: ash, action: prowl, faces: [6, 6], expect: {characters.ash.stress: 3}}
    - {move: action, character: ash, action: prowl, expect: {result.dice: 1}}

- name: An option improves the position with its last point, and excludes a bargain
  packs: [..]
  given: {characters: {ash: {tracks: {grit: 1}}}}
  steps:
    - {move: action, character: ash, action: prowl, use: [dig_in], refused: not_offered}
    - {move: action, character: ash, action: prowl, position: desperate, use: [dig_in], bargain: Noise, refused: excluded}
    - {move: action, character: ash, action: prowl, position: desperate, use: [dig_in], expect: {result.position: risky, characters.ash.tracks.grit: 0}}

- name: An option on the engagement roll is paid for, or allowed
  packs: [..]
  steps:
    - {move: engagement, use: [scouts], refused: cannot_pay}
    - {move: engagement, use: [scouts], anyway: true, expect: {result.dice: 2, sheets.legion.tracks.supply: 0}}

- name: A push is paid from a list's boxes
  packs: [..]
  given: {characters: {ash: {}}}
  steps:
    - {move: add_row, list: quirks, sheet: ash, name: Loud, id: loud}
    - {move: action, character: ash, action: prowl, push: [die], refused: cannot_pay}
    - {move: set, path: characters.ash.lists.quirks.loud.boxes.ready, value: 2, refused: off_track}
    - {move: set, path: characters.ash.lists.quirks.loud.boxes.ready, value: 1}
    - {move: action, character: ash, action: prowl, push: [die], expect: {characters.ash.stress: 0, characters.ash.lists.quirks.loud.boxes.ready: 0}}
    - {move: add_row, list: quirks, sheet: ash, name: Slow}
    - {move: add_row, list: quirks, sheet: ash, name: Odd, refused: list_full}

- name: A row is an input, and a box is summed over the rows
  packs: [..]
  given: {sheets: {legion: {lists: {wagons: {a: {name: A, boxes: {damaged: 1}}, b: {name: B, boxes: {damaged: 1}}, c: {name: C}}}}}}
  steps:
    - {move: mend, wagon: c, refused: not_now}
    - {move: mend, wagon: d, refused: wrong_input}
    - {move: mend, wagon: a, expect: {sheets.legion.lists.wagons.a.boxes.damaged: 0, sheets.legion.tracks.morale: 7}}

- name: A chosen name is read and changed, and the crew pays from its loot first
  packs: [..]
  given: {crew: {coin: 2, loot: 1}, sheets: {legion: {tracks: {carts: 1}}}}
  steps: [{move: invest, part: legion.carts, expect: {sheets.legion.tracks.carts: 2, crew.loot: 0, crew.coin: 1}}]

- name: An action and a faction are inputs, and a track can run below zero
  packs: [..]
  given: {factions: {guild: {name: Guild}}, characters: {ash: {actions: {sway: 1}}}}
  steps:
    - {move: court, character: ash, whom: guild, how: sway, odds: {factions.guild.tracks.trust: {-1: 1/2, 0: 1/3, 1: 1/6}}}
    - {move: court, character: ash, whom: guild, how: sway, faces: [2], expect: {factions.guild.tracks.trust: -1}}
    - {move: amend, change: {adjust: 1}, faces: [6], expect: {factions.guild.tracks.trust: 1}}

- name: Each reaches every character in play, and every sheet of a kind
  packs: [..]
  given:
    sheets: {ford: {kind: place, tracks: {unrest: 2}}}
    characters: {ash: {stress: 5}, bo: {stress: 1}, cy: {stress: 4, retired: true}}
  steps:
    - {move: liberty, expect: {characters.ash.stress: 2, characters.bo.stress: 0, characters.cy.stress: 4, sheets.ford.tracks.unrest: 1}}

- name: Coin raises an activity to what the better roll would have brought
  packs: [..]
  given:
    phase: downtime
    sheets: {legion: {links: {camp: ford}}, ford: {kind: place, tracks: {assets: 1, unrest: 1}}}
    characters: {ash: {coin: 2}}
  steps:
    - {move: forage, character: ash, friend: true, faces: [1, 2], expect: {sheets.ford.tracks.unrest: 3, offers.prompts.p1.move: liberty}}
    - {move: improve_result, character: ash, expect: {sheets.ford.tracks.unrest: 1, sheets.legion.tracks.supply: 1, offers.prompts: {}}}
    - {move: improve_result, character: ash, expect: {result.band: full, sheets.ford.tracks.unrest: 1, sheets.legion.tracks.supply: 2}}
    - {move: forage, character: ash, use: [scouts], faces: [4, 1], expect: {sheets.legion.tracks.supply: 2}}
    - {move: forage, character: ash, refused: no_activities}
    - {move: forage, character: ash, pay: price, faces: [4], expect: {sheets.legion.tracks.supply: 2}}

- name: A formula says how much resisting takes off
  packs: [..]
  given: {characters: {ash: {actions: {prowl: 1}}}}
  steps:
    - {move: consequence, character: ash, kind: harm, level: 3}
    - {move: resist, character: ash, attribute: prowess, odds: {result.level: {3: 1/2, 2: 1/3, 1: 1/6}}}

- name: A move that is priced in a module that is off is never free, though the GM can allow it
  packs: [..]
  given: {without: [crew, downtime]}
  steps:
    - {move: invest, part: legion.carts, refused: not_offered}
    - {move: invest, part: legion.carts, anyway: true, expect: {sheets.legion.tracks.carts: 1}}
