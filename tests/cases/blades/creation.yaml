# The eight steps.

- name: A scoundrel is made step by step, and each broken rule is refused
  steps:
    - {move: begin_scoundrel, id: ash}
    - {move: choose_playbook, character: ash, playbook: cutter, expect: {characters.ash.actions.skirmish: 2, characters.ash.creation_steps.dots: false}}
    - {move: choose_heritage, character: ash, refused: nothing_chosen}
    - {move: choose_heritage, character: ash, heritage: Salt miners}
    - {move: choose_background, character: ash, background: Labor, expect: {characters.ash.background: labor}}
    - {move: assign_dots, character: ash, dots: {skirmish: 1}, refused: starting_cap}
    - {move: assign_dots, character: ash, dots: {hunt: 2, sway: 2, wreck: 1}, refused: too_many_dots}
    - {move: assign_dots, character: ash, dots: {hunt: 2, sway: 2}}
    - {move: assign_dots, character: ash, dots: {command: 1, prowl: 1, sway: 2}, expect: {characters.ash.actions.hunt: 0, characters.ash.actions.command: 2}}
    - {move: choose_ability, character: ash, ability: mule}
    - {move: choose_ability, character: ash, ability: savage, expect: {characters.ash.abilities: [savage]}}
    - {move: choose_contacts, character: ash, friend: Mercy, rival: mercy, refused: friend_is_rival}
    - {move: choose_contacts, character: ash, friend: mercy, rival: My brother}
    - {move: choose_vice, character: ash, vice: stupor}
    - {move: finish_scoundrel, character: ash, refused: unfinished}
    - {move: choose_name, character: ash, name: "<b>Åsa {x}</b> 灰"}
    - {move: finish_scoundrel, character: ash, expect: {characters.ash.creating: false, characters.ash.name: "<b>Åsa {x}</b> 灰"}}
    - {move: choose_ability, character: ash, ability: mule, refused: already_created}

- name: Changing playbook clears what came from the old one
  given: {characters: {ash: {creating: true, playbook: cutter, actions: {skirmish: 2}, abilities: [savage], friend: mercy, rival: My brother}}}
  steps:
    - move: choose_playbook
      character: ash
      playbook: Highwayman
      expect: {characters.ash.actions.skirmish: 0, characters.ash.abilities: [], characters.ash.friend: "", characters.ash.rival: My brother}
    - {move: assign_dots, character: ash, dots: {hunt: 2, sway: 2, prowl: 2, wreck: 1}, expect: {characters.ash.creation_steps.dots: true}}

- name: Finishing at random keeps what was chosen, and picks from the table's heritages
  given: {heritages: [Moon folk], characters: {ash: {creating: true, playbook: cutter, actions: {skirmish: 2, command: 1, attune: 2}, alias: Tin}}}
  steps:
    - {move: finish_scoundrel, character: ash, random: true, expect: {characters.ash.heritage: Moon folk, characters.ash.actions.attune: 2, characters.ash.alias: Tin}}

- name: Only an unfinished sheet can be thrown away
  steps:
    - {move: begin_scoundrel, id: ash}
    - {move: abandon_scoundrel, character: ash, expect: {characters: {}}}
    - {move: random_scoundrel, id: bry}
    - {move: abandon_scoundrel, character: bry, refused: already_created}
