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

- name: a-side-attacks-though-only-some-of-its-forces-are-ordered-to
  rules: [wait-and-immediate-attack]
  base: steppes
  position:
    sectors: {s6: {contested: yes}}
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      idle: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s6, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [renew-attack: {force: a}]
      tables:
        battles: [{place: s6, first_side: red, second_side: blue}]

- name: a-side-that-brings-on-a-battle-attacks-though-it-holds-the-sector
  rules: [movement-timeline]
  base: steppes
  position:
    sectors: {s6: {contested: yes}}
    units:
      a: {nation: red, place: s5, equipment: "company: 1"}
      idle: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s6, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s6]}]
      tables:
        sectors: {s6: {nation: red}}
        battles: [{place: s6, first_side: red, second_side: blue}]

- name: a-side-that-is-attacked-again-defends-though-it-brings-up-troops
  rules: [movement-timeline, wait-and-immediate-attack]
  base: steppes
  position:
    sectors: {s6: {contested: yes, nation: blue}}
    units:
      a: {nation: red, place: s5, equipment: "company: 1"}
      idle: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s6, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s6]}]
        blue: [renew-attack: {force: b}]
      tables:
        battles: [{place: s6, first_side: blue, second_side: red}]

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

- name: a-train-stops-short-of-an-enemy-who-comes-onto-the-line
  rules: [movement-timeline, rail-distance]
  base: island-railway
  working: >
    Blue is in 7 from time 1/2. Troops get off in 6, and tanks at the village 4. The tanks that
    board at 4 have no other station before 7.
  position: &cut-line
    links: {s30 s7: {}}
    units:
      foot: {name: Foot, nation: red, place: s2, equipment: "company: 1"}
      first: {nation: red, place: s1, equipment: "light-tank: 3"}
      second: {name: Second, nation: red, place: s4, equipment: "light-tank: 3"}
      raid: {nation: blue, place: s30, equipment: "company: 1"}
    sectors: {s11: {terrain: village}}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - go-by-rail: {force: foot, sector: s11}
          - go-by-rail: {force: first, sector: s11}
          - go-by-rail: {force: second, sector: s11}
        blue: [move: {force: raid, path: [s7]}]
      news:
        red:
          - gets off its train in Steppe 6. The enemy is on the line in Steppe 7.
          - stays in Village 4. The enemy is on the line in Steppe 7.
      tables:
        forces: {foot: {place: s6}, first: {place: s4}, second: {place: s4}}
        battles: []

- name: a-train-is-past-an-enemy-who-comes-as-the-ride-ends
  rules: [movement-timeline, rail-distance]
  base: island-railway
  position: *cut-line
  turns:
    - {}
    - stage: movement
      orders:
        red: [go-by-rail: {force: foot, sector: s11}]
        blue: [move: {force: raid, path: [s7], wait: 1}]
      tables:
        forces: {foot: {place: s11}, raid: {place: s7}}

- name: a-wait-follows-the-units-that-leave-a-force
  rules: [wait-and-immediate-attack]
  base: steppes
  working: >
    The company that leaves the column is in 3 at time 1/2. The tanks have then spent 2 of their 4 MP,
    which leaves two steps of their three.
  position:
    forces: {column: {name: Column, nation: red, place: s2}}
    units:
      van: {nation: red, place: s2, force: column, equipment: "company: 1"}
      rear: {nation: red, place: s2, force: column, equipment: "company: 1"}
      armour: {nation: red, place: s1, equipment: "light-tank: 3"}
      second: {nation: red, place: s1, equipment: "light-tank: 3"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: column, units: [van], path: [s3]}
          - move: {force: armour, path: [s2, s3, s4], wait_for: column}
          - move: {force: second, path: [s2, s3, s4], wait_for: column, until: left}
      tables:
        units: {van: {place: s3}, rear: {place: s2}, armour: {place: s3}, second: {place: s3}}

- name: commandos-who-go-at-once-have-left-at-once
  rules: [wait-and-immediate-attack, commando-movement]
  base: steppes
  position:
    units:
      raiders: {nation: red, place: s1, service: commando, equipment: "platoon: 1"}
      foot: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move-commandos: {force: raiders, sector: s6}
          - move: {force: foot, path: [s2, s3], wait_for: raiders, until: left}
      tables:
        forces: {foot: {place: s3}}

- name: a-third-enemy-is-stopped-and-told-why
  rules: [movement-timeline]
  base: steppes
  working: Each is at war with both others. Red comes at 1/4 and fights Blue. Grey comes at 1/2.
  position:
    wars: {red grey: {began: June 1941}, blue grey: {began: June 1941}}
    units:
      armour: {nation: red, place: s6, equipment: "light-tank: 9"}
      holder: {name: Holder, nation: blue, place: s7, equipment: "company: 1"}
      third: {name: Third, nation: grey, place: s8, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: armour, path: [s7]}]
        grey: [move: {force: third, path: [s7, s6]}]
      news: {grey: [The enemy stops Third in Steppe 7]}
      not_told: {grey: [Holder, Battle of], red: [Third]}
      tables:
        forces: {third: {place: s7}}
        battles: [{place: s7, first_side: red, second_side: blue}]

- name: a-platoon-that-is-passed-hears-why-it-stopped
  rules: [movement-timeline]
  base: steppes
  working: The tanks are in 7 from 1/4 to 1/2, before the platoon's step would end.
  position:
    links: {s7 s12: {}}
    units:
      armour: {nation: red, place: s6, equipment: "light-tank: 9"}
      picket: {name: Picket, nation: blue, place: s7, equipment: "platoon: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: armour, path: [s7, s8]}]
        blue: [move: {force: picket, path: [s12]}]
      news: {blue: [The enemy stops Picket in Steppe 7]}
      tables:
        forces: {armour: {place: s8}, picket: {place: s7}}

- name: a-head-on-meeting-does-not-hold-a-nation-at-peace
  rules: [movement-timeline]
  base: steppes
  position:
    sectors: {s6: {nation: ""}, s7: {nation: ""}}
    units:
      ours: {nation: red, place: s6, equipment: "company: 1"}
      theirs: {nation: blue, place: s7, equipment: "company: 1"}
      passer: {nation: grey, place: s6, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: ours, path: [s7]}]
        blue: [move: {force: theirs, path: [s6]}]
        grey: [move: {force: passer, path: [s7]}]
      questions:
        - {rule: movement-timeline, answer: {where: lower}}
      tables:
        forces: {ours: {place: s6}, theirs: {place: s6}, passer: {place: s7}}

- name: allies-arrive-one-after-another
  rules: [movement-timeline, wait-and-immediate-attack]
  base: steppes
  working: >
    Grey's tanks make contact at 1/4, and Red's medium tanks attack at once at 1/3. Blue's relief comes
    at 1/2, and Red's company at (1 + 1) / 2 = 1. The attackers have 9 x 50 + 3 x 100 = 750 points.
  position:
    wars: {blue grey: {began: June 1941}}
    units:
      light: {nation: grey, place: s6, equipment: "light-tank: 9"}
      medium: {nation: red, place: s6, equipment: "tank: 3"}
      foot: {nation: red, place: s5, equipment: "company: 1"}
      holder: {nation: blue, place: s7, equipment: "company: 1"}
      relief: {nation: blue, place: s8, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        grey: [move: {force: light, path: [s7]}]
        red: [move: {force: medium, path: [s7], immediate: yes}, move: {force: foot, path: [s6, s7]}]
        blue: [move: {force: relief, path: [s7]}]
      questions:
        - {rule: battle-odds, facts: {Attackers: 750 points, Defenders: 300 points}}
      tables:
        engagements:
          - {force: light, part: fights, in_hand: 3}
          - {force: medium, part: fights, in_hand: 2}
          - {force: foot, part: late, in_hand: 0}
          - {force: holder, part: fights, in_hand: 2}
          - {force: relief, part: late, in_hand: 1}
