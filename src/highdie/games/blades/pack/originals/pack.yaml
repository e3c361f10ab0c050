id: originals
name: highdie's scoundrels
version: 1.0.0
needs: [core]
licence: MIT
credit: Written for highdie.

ready_made:
  maud: {actions: {skirmish: 2, wreck: 2, command: 2, survey: 1}}
  corvin: {actions: {prowl: 2, finesse: 2, tinker: 1, survey: 1, hunt: 1}}
  lisbet: {actions: {sway: 2, consort: 2, study: 1, finesse: 1, command: 1}}
  osk: {actions: {attune: 2, study: 2, tinker: 1, survey: 1, prowl: 1}}
