- name: holding-ground-and-trps
  rules: [sector-control, target-reference-points]
  base: steppes
  start: August 1941
  working: >-
    A city needs two companies. Turn 4 is the first whole turn that the farm is held, so from turn
    5 its two batteries have 2 x 8 TRPs.
  position:
    sectors:
      s7: {terrain: farm}
      s41: {number: 41, terrain: city, nation: blue}
    links: {s6 s41: {}}
    forces: {group: {nation: red, name: Group, place: s6}}
    units:
      foot: {nation: red, place: s6, force: group, equipment: "platoon: 2; tank: 1"}
      first: {nation: red, place: s6, force: group, equipment: "howitzers: 1", spotters: 3}
      second: {nation: red, place: s6, force: group, equipment: "howitzers: 1", spotters: 3}
      five: {nation: red, place: s6, equipment: "platoon: 5"}
      foe: {nation: blue, place: s8, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: group, path: [s7]}, move: {force: five, path: [s41]}]
      tables:
        sectors: {s7: {nation: red, contested: no}, s41: {nation: blue, contested: yes}}
    - {}
    - stage: movement
      orders:
        red: [{register-points: {battery: first}, status: refused, reason: Register from October 1941}]
    - {}
    - stage: movement
      orders:
        red:
          - register-points: {battery: first}
          - register-points: {battery: second}
        blue: [move: {force: foe, path: [s7]}]
      briefed:
        red: [You have 16 TRPs across the sector, you place 2 TRPs]
        blue: [You have no TRPs]

- name: untrained-troops-in-special-roles
  rules: [troop-condition, spy-missions, signals-and-prisoners]
  source: book
  base: steppes
  working: There are no figures. Each is a ruling.
  position:
    items:
      jaegers: {name: Mountain squad, kind: squad, mountain: yes, men: 10, load: 1, green: 30}
    sectors: {s7: {terrain: rough}}
    planes:
      t1: {nation: red, name: Tug 1, kind: transport, place: s20}
      t2: {nation: red, name: Tug 2, kind: transport, place: s20}
    pilots:
      p1: {nation: red, name: Adler, plane: t1}
      p2: {nation: red, name: Brandt, plane: t2}
    gliders: {red s20: 3}
    spies:
      lone: {nation: red, name: Lone, place: s9}
      c0: {nation: red, name: Ash, place: s9}
      c1: {nation: red, name: Beech, place: s9}
      c2: {nation: red, name: Cedar, place: s9}
      c3: {nation: red, name: Elm, place: s9}
      c4: {nation: red, name: Fir, place: s9}
      c5: {nation: red, name: Hazel, place: s9}
      c6: {nation: red, name: Larch, place: s9}
      c7: {nation: red, name: Oak, place: s9}
      c8: {nation: red, name: Pine, place: s9}
      c9: {nation: red, name: Yew, place: s9}
    units:
      alpine: {name: Alpine, nation: red, place: s6, equipment: "jaegers: 9; platoon-hq: 3"}
      rifles: {name: Rifles, nation: red, place: s6, equipment: "company: 1"}
      flown: {name: Flown, nation: red, place: s20, equipment: "jaegers: 9; platoon-hq: 3"}
      foe: {nation: blue, place: s7, equipment: "jaegers: 9; battalion-hq: 1"}
  turns:
    - orders:
        red:
          - spy-mission: {cell: c0, sector: s9, linked: [c1, c2, c3, c4, c5, c6, c7, c8, c9], text: Watch}
          - spy-mission: {cell: lone, sector: s10, text: Watch}
      questions:
        - {rule: spy-missions, about: Ash, facts: {Ring: "10 linked cells, easier to detect"}}
        - {rule: spy-missions, about: Lone, facts: {Ring: the hardest to detect}}
    - stage: movement
      orders:
        red:
          - move: {force: alpine, path: [s7]}
          - move: {force: rifles, path: [s7]}
          - air-drop: {transports: [t1, t2], units: [flown], target: s5, gliders: 3}
      questions:
        - {rule: troop-condition, about: "is Rifles [R3], fighting in rough ground", suggests: {fitness: tired}}
        - {rule: troop-condition, about: "is Flown [R2], landing by glider"}
      briefed: {red: ["Rifles [R3], fighting in rough ground: tired"]}
      news: {red: ["Flown [R2], landing by glider: tired"]}
      not_told: {red: ["Alpine [R1], fighting", "Alpine [R1] and"]}
    - stage: battles
      results:
        s7:
          verdict: {winner: draw}
          table: "Code, Equipment, Lost\nB1, Battalion HQ, 1"
          aftermath: {blue: {prisoners: 8, hq_taken: yes}}
    - questions:
        - {rule: signals-and-prisoners, about: prisoners, facts: {Battalion HQ: a rich source}}

- name: attack-on-a-town-with-no-answer
  rules: [recon-decision, air-combat, partisans-and-volunteers, battle-conduct]
  base: steppes
  working: The window is open for 24 hours. With no answer and no condition, the attack goes in.
  position:
    items:
      stuka: {name: Stuka, kind: strike, regular: 90}
    sectors: {s7: {terrain: town}}
    planes:
      bomber: {nation: red, name: Bomber, place: s20, strike: stuka}
      escort: {nation: red, name: Escort, place: s20}
      patrol: {nation: blue, name: Patrol, place: s30}
    pilots:
      p1: {nation: red, name: Adler, plane: bomber}
      p2: {nation: red, name: Brandt, plane: escort}
      p3: {nation: blue, name: Orlov, plane: patrol}
    units:
      a: {nation: red, place: s6, equipment: "company: 2"}
      b: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s7], briefing: yes}
          - air-mission: {mission: strike, planes: [bomber], target: s7}
          - air-mission: {mission: escort, planes: [escort], escorted: bomber}
        blue: [air-mission: {mission: patrol, planes: [patrol], target: s7}]
      asked: {red: [does the attack go in? it goes in]}
    - stage: recon
      news: {red: ["With no answer, it goes in"]}
      questions:
        - {rule: battle-odds, facts: {"Odds, without artillery": 2 to 1}}
        - {rule: air-combat}
        - {rule: partisans-and-volunteers}
      briefed: {red: [at least 30 game turns], blue: [at least 30 game turns]}
      tables:
        battles: [{kind: played}]
