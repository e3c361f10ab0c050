ready_made:
  maud:
    playbook: ram
    actions: {skirmish: 2, wreck: 2, command: 2, survey: 1}
    abilities: [tough-as-nails]
    background: labor
    friend: hobb
    rival: widow-garnet
    vice: obligation
    load: normal
  corvin:
    playbook: magpie
    actions: {prowl: 2, finesse: 2, tinker: 1, survey: 1, hunt: 1}
    abilities: [shadow]
    background: underworld
    friend: smut
    rival: sergeant-dunnock
    vice: gambling
    load: light
  lisbet:
    playbook: mountebank
    actions: {sway: 2, consort: 2, study: 1, finesse: 1, command: 1}
    abilities: [rooks-gambit]
    background: noble
    friend: jory-quill
    rival: honoria-slope
    vice: luxury
    load: light
  osk:
    playbook: medium
    actions: {attune: 2, study: 2, tinker: 1, survey: 1, prowl: 1}
    abilities: [arcane-mind]
    background: academic
    friend: little-agnes
    rival: doctor-umber
    vice: weird
    load: normal
