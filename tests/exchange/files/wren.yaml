specVersion: 0.3.0
id: wren
packs: [{id: fitd-scoundrel, version: 0.3.1}]
links: {"fitd-scoundrel:crew": moths}
homebrew:
  defaultLanguage: fr
  rules: {tags: [sweep]}
  content:
    - id: playbooks.sweep
      type: playbook
      fields: {twoDots: [ratings.prowl], oneDot: [fitd-scoundrel:ratings.survey]}
      choices:
        - id: special-ability
          pick: 1 + advances.playbook
          from:
            type: specialAbility
            where: "'sweep' in item.tags || item.id in [@fitd-scoundrel:special-abilities.expertise]"
    - id: lungs
      type: specialAbility
      tags: [sweep]
      effects: [{target: fitd-scoundrel:stress.max, op: add, value: 2}]
    - id: soot
      type: specialAbility
      tags: [sweep]
      effects: [{target: coin.max, op: multiply, value: 2}]
    - {id: gear.brushes, type: gear, tags: [fine, standard], fields: {load: 2, kind: tools}}
    - {id: gear.whistle, type: gear, tags: [standard], fields: {load: 0}}
    - {id: projects.long, type: project, fields: {segments: 10}}
  i18n:
    fr:
      playbooks.sweep.name: Ramoneuse
      lungs.name: Poumons d'acier
      soot.name: Suie
      soot.description: Personne ne se souvient de ton visage.
      gear.brushes.name: Hérisson
      gear.whistle.name: Sifflet
values:
  fitd-scoundrel:identity.alias: Wren
  fitd-scoundrel:identity.background: Labor
  fitd-scoundrel:ratings.prowl: 0
  fitd-scoundrel:ratings.hunt: 1
  fitd-scoundrel:ratings.finesse: 2
  fitd-scoundrel:stress.current: 10
  fitd-scoundrel:trauma.current: 1
  fitd-scoundrel:healing.current: 2
  fitd-scoundrel:armor.standard: true
  fitd-scoundrel:load.selected: light
  fitd-scoundrel:xp.prowess: 4
  fitd-scoundrel:advances.playbook: 2
  fitd-scoundrel:coin: 3
  fitd-scoundrel:stash: 17
choices:
  playbook:
    - option: homebrew:playbooks.sweep
      choices:
        special-ability:
          - option: homebrew:lungs
          - option: homebrew:soot
          - option: fitd-scoundrel:special-abilities.expertise
            choices: {action: [{option: prowl}]}
  vice: [{option: fitd-scoundrel:vices.luxury}]
  trauma: [{option: fitd-scoundrel:trauma-conditions.soft}]
  crew-dots: [{option: fitd-scoundrel:ratings.hunt}]
features:
  - {id: ouch, item: fitd-scoundrel:harm.harm, state: {label: no, level: 2}}
  - {id: map, item: homebrew:projects.long, state: {label: Map the flues, progress: 7}}
  - {id: bomb, item: fitd-scoundrel:designs.alchemical, state: {label: Soot bomb, minQuality: 2, volatile: true, load: 0}}
  - {id: call, item: fitd-scoundrel:rituals.ritual, state: {label: Call the draught, primed: true}}
inventory:
  - {id: homebrew-gear-brushes, item: homebrew:gear.brushes, equipped: true}
  - {id: key, item: fitd-scoundrel:projects.clock-4, state: {label: Copy the key}}
  - {id: made, item: fitd-scoundrel:creations.creation, state: {label: Soot bomb, quality: 3, uses: 0, colour: grey}}
extensions:
  com.example.portraits: {url: wren.png, crop: [0, 0.5, null], seen: {}}
