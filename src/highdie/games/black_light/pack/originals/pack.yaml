id: originals
name: highdie's tables and Agents
version: 1.0.0
needs: [core]
licence: MIT
credit: Written for highdie. The draft of Black Light calls for these six tables and does not contain them.

ready_made:
  noor:
    background: paramedic
    skills: {medicine: 2, vehicle-ops: 2, athletics: 1, survey: 1, influence: 1}
    expertise: {medicine: Emergency care}
    talents: [physicker]
    drive: ward-nine
    bond: mother
    bag: [trauma-kit, sedatives, respirator]
  dale:
    background: army-engineer
    skills: {firearms: 2, rigging: 2, hand-to-hand-combat: 2, athletics: 1, wilderness: 1}
    talents: [hard-to-kill, battlefrenzy]
    drive: traitor
    bond: unit
    bag: [cutting-torch, night-vision, climbing-rope]
    combat_gear: [pump-shotgun, combat-knife]
  june:
    background: moderator
    skills: {computers: 2, survey: 2, streetwise: 1, bureaucracy: 1, sciences: 1}
    expertise: {computers: Open-source intelligence}
    talents: [icebreaker]
    drive: tapes
    bond: guild
    bag: [laptop, badge-cloner, drone]
    combat_gear: [stun-gun]
  emmet:
    background: priest
    skills: {theology: 2, history: 2, influence: 2, survey: 1}
    expertise: {theology: Demonology}
    talents: [savage, bodyguard]
    drive: congregation
    bond: foster-child
    bag: [exorcists-case, phrasebook, recorder]
    combat_gear: [revolver]
