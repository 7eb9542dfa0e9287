- name: crossing-before-the-enemy-arrives
  rules: [movement-timeline]
  source: book
  base: steppes
  working: Red is in 2 from time 0.25 to 0.5. Blue arrives at time 1.
  position:
    links: {s2 s4: {}}
    units:
      armour: {nation: red, place: s1, equipment: "light-tank: 9"}
      foot: {nation: blue, place: s5, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: armour, path: [s2, s3]}]
        blue: [move: {force: foot, path: [s4, s2]}]
      tables:
        forces: {armour: {place: s3}, foot: {place: s2}}
        battles: []
        sightings: []

- name: immediate-attack-beats-the-relief
  rules: [wait-and-immediate-attack, movement-timeline]
  base: steppes
  working: Red arrives at 1/4. The relief arrives at (0.5 + 1) / 2 = 0.75.
  position: &relief
    sectors: {s2: {nation: blue}, s3: {nation: blue}}
    units:
      armour: {nation: red, place: s1, equipment: "light-tank: 9"}
      holder: {nation: blue, place: s2, equipment: "company: 1"}
      relief: {name: Relief, nation: blue, place: s3, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: armour, path: [s2], immediate: yes}]
        blue: [move: {force: relief, path: [s2], wait: 0.5}]
      questions:
        - {rule: battle-odds, facts: {Defenders: 300 points}}
      news: {blue: ["Too late for the battle: Relief"]}
      tables:
        engagements:
          - {force: armour, part: fights, in_hand: 3, came_from: s1}
          - {force: holder, part: fights, in_hand: 2}
          - {force: relief, part: late, in_hand: 0.5}

- name: a-normal-attack-meets-the-relief
  rules: [wait-and-immediate-attack]
  base: steppes
  position: *relief
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: armour, path: [s2, s3]}]
        blue: [move: {force: relief, path: [s2], wait: 0.5}]
      questions:
        - {rule: battle-odds, facts: {Defenders: 600 points}}
      news: {red: [Contact with Blue in Steppe 2. It ends the move of]}
      not_told: {red: [Relief]}
      tables:
        battles: [{place: s2, kind: played, first_side: red, second_side: blue}]

- name: a-force-is-caught-in-the-sector-that-it-is-leaving
  rules: [movement-timeline]
  base: steppes
  working: Red arrives at 1/4, and Blue's step would end at 1/2. Blue has spent 2 x 1/4 by then.
  position:
    units:
      armour: {nation: red, place: s6, equipment: "light-tank: 9"}
      foot: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: armour, path: [s7]}]
        blue: [move: {force: foot, path: [s8]}]
      tables:
        forces: {foot: {place: s7}}
        engagements: [{force: armour}, {force: foot, in_hand: 1.5}]

- name: equal-times-are-simultaneous
  rules: [movement-timeline]
  base: steppes
  working: Both steps end at 1/2, so Blue is gone as Red comes in.
  position: &two-companies
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
        blue: [move: {force: b, path: [s8]}]
      tables:
        battles: []
        sectors: {s7: {nation: red}}

- name: a-head-on-tie-goes-to-the-die
  rules: [movement-timeline]
  base: steppes
  position: *two-companies
  turns:
    - {}
    - stage: movement
      orders: &head-on
        red: [move: {force: a, path: [s7]}]
        blue: [move: {force: b, path: [s6]}]
      dice: {Head-on: [4]}
      questions:
        - {rule: movement-timeline, suggests: {where: higher}}
      tables:
        battles: [{place: s7, first_side: red}]

- name: the-gm-settles-a-head-on-tie
  rules: [movement-timeline]
  base: steppes
  position: *two-companies
  turns:
    - {}
    - stage: movement
      orders: *head-on
      questions:
        - {rule: movement-timeline, answer: {where: lower}}
      tables:
        battles: [{place: s6, first_side: blue}]
        forces: {a: {place: s6}, b: {place: s6}}

- name: a-platoon-does-not-bar-the-way
  rules: [movement-timeline]
  base: steppes
  position: &picket
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      picket: {nation: blue, place: s7, equipment: "platoon: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7, s8]}]
      questions:
        - {rule: movement-timeline, suggests: {go_on: yes}}
      news: {blue: [A larger enemy force passed through]}
      tables:
        battles: []
        forces: {a: {place: s8}}

- name: the-gm-has-a-platoon-bar-the-way
  rules: [movement-timeline]
  base: steppes
  position: *picket
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7, s8]}]
      questions:
        - {rule: movement-timeline, answer: {go_on: no}}
      tables:
        battles: [{place: s7}]

- name: enemies-who-arrive-together-have-a-meeting-engagement
  rules: [movement-timeline]
  base: steppes
  position:
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s8, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7, s8]}]
        blue: [move: {force: b, path: [s7, s6]}]
      briefed: {red: [A meeting engagement]}
      tables:
        battles: [{place: s7, first_side: red, second_side: blue}]

- name: waiting-for-another-force-costs-points
  rules: [wait-and-immediate-attack]
  base: steppes
  working: >-
    The company arrives at 1/2, when the first tanks have 2 of 4 MP left. The second tanks wait in
    2 until the slow company has left, at time 1. Two forces that wait for each other never start.
  position:
    units:
      foot: {nation: red, place: s1, equipment: "company: 1"}
      slow: {nation: red, place: s1, equipment: "company: 1"}
      first: {name: First, nation: red, place: s1, equipment: "light-tank: 3"}
      second: {name: Second, nation: red, place: s1, equipment: "light-tank: 3"}
      x: {name: Castor, nation: red, place: s1, equipment: "squad: 1"}
      y: {name: Pollux, nation: red, place: s1, equipment: "squad: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: foot, path: [s2]}
          - move: {force: slow, path: [s20]}
          - move: {force: first, path: [s2, s3, s4], wait_for: foot}
          - move: {force: second, path: [s2, s3], wait_for: slow, until: left, wait_in: s2}
          - {move: {force: x, path: [s2], wait_for: x}, rejected: {wait_for: itself}}
          - {move: {force: x, path: [s2], wait: 1, wait_in: s5}, rejected: {wait_in: of the path}}
          - move: {force: x, path: [s2], wait_for: y}
          - move: {force: y, path: [s2], wait_for: x}
      news:
        red: [First stays in Steppe 3. After its wait, Castor stays in Steppe 1. It waited all turn for Pollux]
      tables:
        forces: {first: {place: s3}, second: {place: s2}, x: {place: s1}, y: {place: s1}}

- name: enemies-who-begin-together-fight-only-if-one-attacks
  rules: [wait-and-immediate-attack, sector-control]
  base: steppes
  position:
    sectors: {s7: {contested: yes}}
    units:
      a: {nation: red, place: s7, equipment: "company: 1"}
      rear: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [{renew-attack: {force: rear}, status: refused, reason: not contested}]
      tables:
        battles: []
        sectors: {s7: {nation: blue, contested: yes}}
    - {}
    - stage: movement
      orders:
        red: [renew-attack: {force: a, immediate: yes}]
        blue: [move: {force: b, path: [s8]}]
      tables:
        battles: [{place: s7, first_side: red}]
        engagements: [{force: a, in_hand: 2}, {force: b, in_hand: 2}]

- name: a-train-never-leaves-if-the-enemy-comes-first
  rules: [movement-timeline, rail-distance]
  base: island-railway
  position:
    units:
      a: {nation: red, place: s12, equipment: "company: 1"}
      b: {nation: blue, place: s30, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [go-by-rail: {force: a, sector: s4}]
        blue: [move: {force: b, path: [s12]}]
      tables:
        battles: [{place: s12, second_side: red}]
