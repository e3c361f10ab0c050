- name: A death asks who saw it, and each of them rolls for Panic
  game: black-light
  given: &team {characters: {a: {trauma: [cold, soft, haunted], cache: 50}, b: {}, c: {}}}
  steps:
    - {move: take_harm, character: a, level: 4}
    - {move: rule_on_harm, character: a, dies: true}
    - move: say_who_is_near
      character: a
      near: [b]
      expect: {characters.a.prompts: {}, characters.b.prompts.p3.trigger: companion-killed, characters.c.prompts: {}}

- name: So does dying in a last exit
  game: black-light
  given: *team
  steps:
    - {move: mark_stress, character: a, amount: 6}
    - {move: make_exit, character: a, dies: true}
    - {move: say_who_is_near, character: a, near: [b], expect: {characters.b.prompts.p3.trigger: companion-killed}}

- name: A death written in by hand asks too, until it is rubbed out
  game: black-light
  given: *team
  steps:
    - {move: set, path: characters.a.dead, value: true, expect: {characters.a.prompts.p1.death: true}}
    - {move: set, path: characters.a.dead, value: false, expect: {characters.a.prompts: {}}}

- name: An Agent who retires, is lost or is struck off keeps no call to roll or go home
  game: black-light
  given: *team
  steps:
    - {move: send_home, characters: [a, b, c]}
    - {move: call_for_stress, characters: [a, b, c]}
    - {move: call_for_panic, characters: [a, b, c]}
    - {move: retire, character: a, expect: {characters.a.prompts: {}}}
    - {move: mark_void, character: b, amount: 6}
    - {move: rule_on_void, character: b, lost: true, expect: {characters.b.prompts: {}}}
    - {move: set, path: characters.c.retired, value: true, expect: {characters.c.prompts: {}}}

- name: Coming home hurt asks for the Healing roll, which may be gone without
  game: black-light
  given: {characters: {a: &hurt {gold: 1, harm: [{level: 2}]}, b: *hurt}}
  steps:
    - {move: return_home, character: a, expect: {characters.a.prompts.p1.prompt: healing}}
    - {move: heal, character: a, faces: [1, 1], expect: {characters.a.prompts: {}}}
    - {move: return_home, character: b}
    - {move: set, path: characters.b.may_heal, value: false, expect: {characters.b.prompts: {}}}

- name: Sending the team home passes over one who is home already, until they set out again
  game: black-light
  given: {characters: {a: {gold: 5}, b: {}}}
  steps:
    - {move: return_home, character: a}
    - {move: send_home, characters: [a, b], expect: {characters.a.prompts: {}, characters.b.prompts.p2.prompt: home}}
    - {move: hunt, character: a, faces: {light: [6]}}
    - {move: send_home, characters: [a, b], expect: {characters.a.prompts.p4.prompt: home}}
