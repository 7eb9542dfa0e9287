- name: lost-spotter-and-moving-guns
  rules: [artillery-targets, artillery-move-or-fire, counter-battery]
  base: flight-line
  working: >-
    A stands in 10 with range 2, which a link to 7 brings within reach. With 3 - 1 = 2 slots it keeps 7
    and 8, and 8 is the first with a battle.
  position:
    links: {s7 s10: {}}
    sectors: {s8: {contested: yes}, s9: {contested: yes}}
    units:
      a: {nation: blue, place: s10, equipment: "long-battery: 1", spotters: 2}
      howitzers: {nation: blue, place: s11, equipment: "howitzers: 1", spotters: 3}
      mortars: {nation: blue, place: s11, equipment: "mortars: 1", spotters: 3}
      d: {nation: blue, place: s7, equipment: "howitzers: 1", spotters: 3}
      blue8: {nation: blue, place: s8, equipment: "company: 1"}
      blue9: {nation: blue, place: s9, equipment: "company: 1"}
      red8: {nation: red, place: s8, equipment: "company: 1"}
      red9: {nation: red, place: s9, equipment: "company: 1"}
      target: {nation: red, place: s6, equipment: "howitzers: 1", spotters: 3}
  turns:
    - {}
    - stage: movement
      orders:
        red: [{renew-attack: {force: red8}}, {renew-attack: {force: red9}}]
        blue:
          - fire-support: {battery: a, targets: [s7, s8, s9]}
            status: partly done
            reason: "No spotter is left for Steppe 9: it has 2 spotters"
          - fire-support: {battery: howitzers, targets: [s9]}
            status: refused
            rule: artillery-move-or-fire
          - move: {force: howitzers, path: [s10]}
          - move: {force: mortars, path: [s10]}
          - fire-support: {battery: mortars, targets: [s9]}
          - counter-battery: {battery: d, target: s6}
          - fire-support: {battery: d, targets: [s8]}
            status: refused
            rule: counter-battery
      questions:
        - {rule: counter-battery, facts: {The firer knows: Nothing}, suggests: {effect: none}}
      tables:
        forces: {howitzers: {place: s10}, mortars: {place: s10}}
        fire_missions: {a: {targets: [s8]}, mortars: {targets: [s9]}, howitzers: none}
      briefed:
        blue: ["150 mm battery [B1], green, fires from Steppe 10"]
      not_told: {red: [150 mm]}

- name: mortar-halftracks
  rules: [artillery-on-map, artillery-targets]
  base: flight-line
  source: book
  working: >-
    Six halftracks cost 420, and 150 buys 2 of them. The second battery was paid for in full, and
    direct fire takes 1 of its 3 slots.
  position:
    units:
      cheap: {nation: red, place: s6, equipment: "short-battery: 1", traction: self-propelled, spotters: 3, paid: 150}
      dear: {nation: red, place: s6, equipment: "short-battery: 1", traction: self-propelled, spotters: 3, paid: 420, direct_fire: yes}
      rifles: {nation: red, place: s6, equipment: "company: 1"}
      foe: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - fire-support: {battery: cheap, direct: yes}
            status: refused
            rule: artillery-on-map
          - fire-support: {battery: dear, direct: yes}
            notes: [leaves 2 for targets]
        blue: [{move: {force: foe, path: [s6]}}]
      questions:
        - {rule: artillery-on-map, facts: {In full: "6 × SPW 251/2, for 420"}, suggests: {pieces: 2}}
      briefed:
        red: ["appears downgraded, as 2 × SPW 251/2", "appears as 6 × SPW 251/2, firing directly"]

- name: a-battery-in-a-battle-fires-only-there
  rules: [artillery-on-map, artillery-targets]
  base: flight-line
  working: >-
    Range 0 reaches its own sector alone. The howitzers' first choice has a battle, but they are
    attacked themselves. The GM gives the mortars another form.
  position:
    sectors: {s5: {contested: yes}}
    units:
      mortars: {nation: red, place: s6, equipment: "short-battery: 1", spotters: 3}
      guns: {nation: red, place: s6, equipment: "howitzers: 1", spotters: 3}
      rifles: {nation: red, place: s6, equipment: "company: 1"}
      rear: {nation: red, place: s5, equipment: "company: 1"}
      raider: {nation: blue, place: s5, equipment: "company: 1"}
      foe: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - fire-support: {battery: mortars, targets: [s5, s6]}
            status: partly done
            reason: "Out of reach: Farm 5. The battery fires only within Steppe 6"
          - fire-support: {battery: guns, targets: [s5]}
          - fire-support: {battery: guns, targets: [s6]}
            status: refused
            reason: An earlier line
          - fire-support: {battery: rifles, targets: [s6]}
            rejected: {battery: is not a battery}
          - fire-support: {battery: guns}
            rejected: {targets: Name a sector}
        blue: [{move: {force: foe, path: [s6]}}, {renew-attack: {force: raider}}]
      questions:
        - {rule: artillery-on-map, answer: {pieces: 3, instead: gun}}
      tables:
        fire_missions: {mortars: {targets: [s6]}, guns: {targets: []}}
      news: {red: ["is in a battle itself, and cannot support"]}
      briefed:
        red: ["as 3 × 75 mm gun", "the nearest unit to its 4 pieces"]

- name: a-spotter-is-killed
  rules: [artillery-targets, artillery-move-or-fire]
  base: front-line
  working: Self-propelled guns move to 2 and reach 3 from there. They end with 3 - 1 spotters.
  position:
    units:
      guns: {nation: red, place: s1, equipment: "howitzers: 1", traction: self-propelled, spotters: 3}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: guns, path: [s2]}
          - fire-support: {battery: guns, targets: [s3]}
        blue: [{move: {force: foe, path: [s3]}}]
    - stage: battles
      results:
        s3: {verdict: {winner: defender}, aftermath: {red: {spotters: {guns: 1}}}}
      tables:
        units: {guns: {spotters: 2}}
        fire_missions: []
      summaries: {red: ["Steppe 2 | 1 | 2 | Yes"]}

- name: counter-battery-fire-falls-at-once
  rules: [counter-battery]
  base: front-line
  working: >-
    Red's first battery is destroyed, but its own fire still silences a Blue one. Fire on an empty sector reads like a miss.
  position:
    sightings: [{nation: red, place: s4, seen: June 1941, source: spy, text: Guns dug in.}]
    units:
      first: {nation: red, place: s3, equipment: "howitzers: 1", spotters: 3}
      second: {nation: red, place: s3, equipment: "mortars: 1", spotters: 3}
      hunter: {nation: blue, place: s4, equipment: "howitzers: 1", spotters: 3}
      helper: {nation: blue, place: s4, equipment: "mortars: 1", spotters: 3}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - counter-battery: {battery: first, target: s4}
          - counter-battery: {battery: second, target: s5}
            status: refused
            reason: reaches 1 link from Farm 3
          - counter-battery: {battery: second, target: s2}
        blue:
          - counter-battery: {battery: hunter, target: s3}
      questions:
        - {rule: counter-battery, about: Red shells 120 mm, facts: {The firer knows: Guns dug in}, suggests: {effect: silenced}, answer: {effect: silenced, spotters: 1}}
        - {rule: counter-battery, about: Red shells 105 mm, answer: {effect: none}}
        - {rule: counter-battery, about: Blue shells 105 mm, answer: {effect: destroyed}}
      tables:
        units: {second: {spotters: 3}, helper: {spotters: 2}}
        equipment_in_units: {red howitzers: 0}
      news:
        red: ["Steppe 4: a battery silenced", "Steppe 2: no effect was seen"]
        blue: ["Farm 3: a battery destroyed", "silenced for this turn"]

- name: a-silenced-battery-gives-no-support
  rules: [counter-battery, artillery-targets]
  base: front-line
  position:
    units:
      guns: {nation: red, place: s2, equipment: "howitzers: 1", spotters: 3}
      hunter: {nation: blue, place: s5, equipment: "howitzers: 1", spotters: 3}
    house_rules: {range_links: {value: 3}}
  turns:
    - {}
    - stage: movement
      orders:
        red: [{fire-support: {battery: guns, targets: [s3]}}]
        blue: [{move: {force: foe, path: [s3]}}, {counter-battery: {battery: hunter, target: s2}}]
      questions: [{rule: counter-battery, answer: {effect: silenced}}]
      tables:
        fire_missions: {guns: none}
      not_told: {red: [supports]}

- name: trps-for-the-defender-and-the-old-holder
  rules: [target-reference-points]
  base: front-line
  working: >-
    Two batteries give 2 x 8 = 16, of which 2 x 2 are suggested. Blue attacks with the 8 that it left
    there when the farm was its own.
  position:
    target_reference_points: [{nation: blue, place: s3, battery: B9}]
    sectors: {s2: {taken: set-up}}
    units:
      near: {nation: red, place: s3, equipment: "mortars: 1", spotters: 3}
      far: {nation: red, place: s2, equipment: "howitzers: 1", spotters: 3}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - register-points: {battery: near}
          - register-points: {battery: far, sector: s3}
            notes: [16 TRPs across Farm 3]
          - register-points: {battery: far, sector: s3}
            status: refused
            reason: already has its TRPs
          - register-points: {battery: far}
            status: refused
            reason: Register from July 1941
          - register-points: {battery: near, sector: s1}
            status: refused
            reason: Out of reach
        blue: [{move: {force: foe, path: [s3]}}]
      questions:
        - {rule: target-reference-points, about: Red, suggests: {points: 4}, answer: {points: 5}}
        - {rule: target-reference-points, about: Blue, suggests: {points: 2}}
      briefed:
        red: ["16 TRPs across the sector, with 5 on this map. As the defender, you place 2 TRPs"]
        blue: ["8 TRPs across the sector, with 2 on this map."]
      not_told: {blue: [16 TRPs, you place]}

- name: the-only-defender-is-shelled-to-pieces
  rules: [counter-battery]
  base: front-line
  working: The battery is destroyed before the attack goes in, and the farm falls.
  position:
    units:
      guard: {equipment: "howitzers: 1", spotters: 3}
      hunter: {nation: blue, place: s4, equipment: "howitzers: 1", spotters: 3}
  turns:
    - {}
    - stage: movement
      orders:
        red: [{fire-support: {battery: guard, targets: [s2]}}]
        blue: [{move: {force: foe, path: [s3]}}, {counter-battery: {battery: hunter, target: s3}}]
      questions: [{rule: counter-battery, answer: {effect: destroyed}}]
      tables:
        sectors: {s3: {nation: blue}}
        equipment_in_units: {red howitzers: 0}
