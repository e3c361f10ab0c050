- name: A hunt takes a die for asking and the best means
  game: black-light
  given: {characters: {a: {skills: {survey: 1}, tokens: 4}}}
  steps:
    - {move: hunt, character: a, skill: survey, gear: true, odds: {result.outcome: {terrible: 1/4, ominous: 4/9, clear: 11/36}}}
    - {move: hunt, character: a, faces: {light: [6]}, expect: {characters.a.tokens: 5}}
    - {move: hunt, character: a, background: true, faces: {light: [1, 2]}, expect: {characters.a.tokens: 5}}
    - {move: hunt, character: a, adjust: 1, faces: {light: [1, 1]}, expect: {result.tokens: -5, characters.a.tokens: 0}}

- name: Tokens must be there to be spent, and a goal takes exactly three
  game: black-light
  given: {characters: {a: {tokens: 4}, b: {tokens: 1}}}
  steps:
    - {move: find_gold, character: b, tokens: 2, refused: not_enough_tokens}
    - {move: accomplish_goal, tokens: {a: 1, b: 2}, refused: not_enough_tokens}
    - {move: accomplish_goal, tokens: {a: 4}, refused: goal_price}
    - {move: accomplish_goal, tokens: {a: 3, b: 0}, expect: {characters.a.tokens: 1, characters.b.tokens: 1}}

- name: Companions share a dead Agent's tokens as Gold
  game: black-light
  given: {characters: {a: {tokens: 1}, b: {}, c: {tokens: 3, dead: true}}}
  steps:
    - {move: collect_tokens, character: b, fallen: a, refused: not_dead}
    - {move: accomplish_goal, tokens: {c: 3}, refused: dead}
    - {move: collect_tokens, character: a, fallen: c, tokens: 1, expect: {characters.a.gold: 1, characters.a.tokens: 1}}
    - {move: collect_tokens, character: b, fallen: c, expect: {characters.b.gold: 2, characters.c.tokens: 0}}
    - {move: collect_tokens, character: b, fallen: c, refused: not_enough_tokens}

- name: Rummaging fills open slots by choice, by dice or in writing
  game: black-light
  given: {characters: {a: {bag: [drone, laptop, finch]}}}
  steps:
    - {move: rummage, character: a, item: salt, expect: {characters.a.open_slots: 2}}
    - {move: rummage, character: a, faces: {black: [1], light: [3]}, expect: {result.entry: pry-bar}}
    - {move: rummage, character: a, item: A spoon, expect: {characters.a.bag: [drone, laptop, finch, salt, pry-bar, A spoon]}}
    - {move: rummage, character: a, item: chalk, refused: bag_full}
