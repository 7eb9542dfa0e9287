- name: spies-infiltrate-or-are-recruited
  rules: [spy-purchase]
  base: island-market
  position:
    spies: {mole: {nation: red, name: Mole, place: s7}}
  turns:
    - orders:
        red:
          - buy-spy: {code_name: Wren, sector: s5}
            cost: {points: 150}
          - buy-spy: {code_name: Lark, rank: regular, sector: s6}
            cost: {points: 200}
          - buy-spy: {code_name: Kite, rank: crack, sector: s6, recruiter: mole}
            status: refused
            reason: can recruit only where it is
          - buy-spy: {code_name: Kite, rank: crack, sector: s7, recruiter: mole}
            cost: {points: 300}
          - buy-spy: {code_name: WREN, sector: s1}
            status: refused
            reason: Choose another name
          - buy-spy: {code_name: mole, sector: s1}
            status: refused
          - buy-spy: {code_name: Owl, rank: conscript, sector: s1}
            rejected: {rank: "green, regular, veteran, crack or elite"}
          - spy-mission: {cell: mole, sector: s7, text: Watch the palace.}
            status: refused
            reason: is recruiting this turn
    - stage: movement
      questions:
        - {rule: spy-purchase, about: Wren, facts: {Rank: green}, answer: {caught: yes}}
        - {rule: spy-purchase, about: Lark, suggests: {caught: no}}
      news:
        red: [Wren was caught, Lark is in place]
        blue: [caught on its way into Farm 5]
      not_told: {blue: [Lark, Kite, Steppe 6]}
      tables:
        spies: [{name: Mole}, {name: Lark, place: s6}, {name: Kite, place: s7, rank: crack}]

- name: a-spy-reports-under-its-code-name
  rules: [spy-missions]
  base: island
  working: A company and two tanks are 500 points. The commandos are not seen.
  position:
    spies: {mole: {nation: red, name: Mole, place: s1, rank: veteran}}
    units:
      rifles: {nation: blue, place: s5, equipment: "company: 1; tank: 2"}
      raiders: {nation: blue, place: s5, equipment: "platoon: 1", service: commando}
  turns:
    - orders:
        red:
          - spy-mission: {cell: mole, sector: s5, text: Count the tanks.}
          - spy-mission: {cell: mole, sector: s6, text: And there.}
            status: refused
            reason: on a mission this turn
      questions:
        - rule: spy-missions
          facts: {Rank: veteran, Ring: A lone cell, Held by: must infiltrate, "Others' troops there": 2 × Medium tank}
      news: {red: ["Mole reports: About 3 platoons and 2 vehicles."]}
      not_told: {red: [Medium tank], blue: [Mole, spies]}
      tables:
        spies: {mole: {place: s5}}
        sightings: [{nation: red, place: s5, source: spy, about: blue, points: 500}]

- name: a-ring-may-fall-with-one-cell
  rules: [spy-missions]
  base: island
  position:
    spies:
      mole: {nation: red, name: Mole, place: s7}
      wren: {nation: red, name: Wren, place: s6}
      lark: {nation: red, name: Lark, place: s6}
      kite: {nation: red, name: Kite, place: s13}
      hound: {nation: blue, name: Hound, place: s7}
      owl: {nation: red, name: Owl, place: s1}
  turns:
    - orders:
        red:
          - spy-mission: {cell: mole, linked: [wren], sector: s7, text: Steal the plans.}
          - spy-mission: {cell: wren, sector: s6, text: Look about.}
            status: refused
          - spy-mission: {cell: lark, sector: s6, text: Look about.}
        blue:
          - spy-mission: {cell: hound, sector: s13, text: Hunt for spies.}
      questions:
        - rule: spy-missions
          about: Mole
          facts: {Ring: "2 linked cells, easier to detect"}
          answer: {detection: ring-falls}
        - {rule: spy-missions, about: Lark, answer: {detection: noticed, report: A whole army., points: 9000}}
        - {rule: spy-missions, about: Hound, facts: {"Others' cells there": Kite}, answer: {unmasks: yes}}
      news:
        red: [Mole has been caught, Wren has been caught, Kite has been caught, A whole army]
        blue: [2 foreign spy cells, at work in Steppe 6, Hound has caught 1 cell]
      not_told: {red: [Hound], blue: [Lark, Owl]}
      tables:
        spies: [{name: Lark}, {name: Hound}, {name: Owl}]

- name: busy-units-are-overheard
  rules: [signals-and-prisoners]
  base: island
  position:
    units:
      near: {nation: blue, place: s5, equipment: "company: 1", activity: marching}
      quiet: {nation: blue, place: s6, equipment: "company: 1"}
      far: {nation: blue, place: s13, equipment: "tank: 1", activity: fighting}
  turns:
    - orders:
        red:
          - listen: {sector: s6, text: Tanks}
      questions:
        - rule: signals-and-prisoners
          about: What does Red learn
          facts: {Marching last turn: Farm 5, Fighting last turn: Port 13, It listens around: Steppe 6 (Tanks)}
          suggests: {heard: [s5]}
          answer: {heard: [s5, s13], report: They speak of fuel.}
      news: {red: [They speak of fuel]}
      not_told: {red: [Medium tank], blue: [radio]}
      tables:
        sightings: [{nation: red, place: s5, source: signals}, {nation: red, place: s13}]
    - stage: movement
    - questions: []

- name: a-battalion-hq-is-a-rich-source
  rules: [signals-and-prisoners]
  base: island
  position:
    prisoners:
      - {nation: red, of: blue, place: s5, taken: June 1941, men: 30, battalion_hq: yes}
      - {nation: blue, of: red, place: s3, taken: June 1941, men: 4}
    units:
      reserve: {nation: blue, place: s6, equipment: "company: 1"}
      rifles: {nation: red, place: s3, equipment: "tank: 1"}
  start: July 1941
  turns:
    - questions:
        - {rule: signals-and-prisoners, about: tell Red, facts: {Battalion HQ: a rich source}}
        - {rule: signals-and-prisoners, about: tell Blue, facts: {Men: "4"}}
      tables:
        sightings: [{nation: red, source: prisoners, text: "Steppe 6: About 3 platoons."}]
    - stage: movement
    - questions: []

- name: partisans-are-aided-and-the-gm-runs-them
  rules: [partisans-and-volunteers]
  base: island
  working: 50 who rose, 100 points and two machine guns at 20 make 190.
  position:
    sectors: {s3: {terrain: town, nation: blue, home: red, taken: May 1941}}
    spies: {mole: {nation: red, name: Mole, place: s1}}
    units:
      garrison: {nation: blue, place: s3, equipment: "company: 1"}
      gunners: {nation: red, place: s1, equipment: "machine-gun: 2"}
      raiders: {nation: red, place: s2, equipment: "squad: 1", service: commando}
  turns:
    - orders:
        gm:
          - raise-partisans: {sector: s3, points: 50}
        red:
          - aid-partisans: {sector: s3, points: 10, text: Blow the bridge.}
            rejected: {text: need a spy or commandos}
          - aid-partisans: {sector: s5, points: 10}
            rejected: {sector: only against an occupier}
          - aid-partisans: {sector: s3, commandos: raiders}
            status: refused
            reason: must first reach
          - aid-partisans: {sector: s3, points: 1000}
            status: refused
            rule: treasury
          - aid-partisans: {sector: s3, points: 100, equipment: [gunners], cell: mole, text: Blow the bridge.}
            cost: {points: 100}
      questions:
        - rule: partisans-and-volunteers
          facts: {Aid: Blow the bridge, Ground: A settlement, Occupying troops: 9 × Rifle squad}
          suggests: {points: 190}
          answer: {points: 160, report: We chose an outpost instead., alarm: An outpost is overrun., target: garrison, losses: {squad: 1}}
      news:
        red: [We chose an outpost]
        blue: [An outpost is overrun, lost 1 × Rifle squad to partisans]
      not_told: {blue: [Mole, bridge], red: [Rifle squad to]}
      tables:
        partisans: [{place: s3, points: 160}]
        units: [{service: commando}, {nation: blue, equipment: "squad: 8; platoon-hq: 3; company-hq: 1"}]
    - stage: movement
    - corrections:
        units: {garrison: none}
        sectors: {s3: {nation: red}}
      questions: []
      tables: {partisans: []}

- name: volunteers-turn-out-for-their-town
  rules: [partisans-and-volunteers]
  base: island
  position:
    sectors: {s4: {terrain: town, nation: blue}}
    units:
      attackers: {nation: red, place: s3, equipment: "company: 2"}
      garrison: {nation: blue, place: s4, equipment: "company: 1"}
  turns:
    - questions: []
    - stage: movement
      orders:
        red:
          - move: {force: attackers, path: [s4]}
      questions:
        - rule: partisans-and-volunteers
          about: Town 4
          facts: {They would join: Blue}
          suggests: {squads: 0}
          answer: {squads: 2, remarks: They hold the church.}
      briefed: {blue: [2 squads of volunteers, They hold the church]}
      not_told: {red: [volunteers]}
