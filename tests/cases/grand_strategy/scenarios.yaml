- name: salvage-after-battle
  rules: [captured-equipment, scenario-results]
  base: front
  working: Half of the tanks and rifle squads is abandoned. (200 + 800 + 160) / 2 = 580. 30 / 2 = 15.
  turns:
    - {}
    - stage: battles
      results:
        west: |
          Nation, Equipment, Lost
          Germany, Tank, 100
          Germany, Rifle squad, 200
          Germany, Irregular squad, 40
          Germany, Fighter, 30
      questions:
        - rule: captured-equipment
          facts: {Abandoned: 100 × Rifle squad and 50 × Tank}
          suggests: {shares: {germany: 40, france: 60}}
          answer: {shares: {france: 60, germany: 40}}
      tables:
        stocks:
          - {nation: france, place: paris, equipment: tank, kind: damaged, amount: 30}
          - {nation: france, place: paris, equipment: rifles, kind: uncrewed, amount: 60}
          - {nation: germany, place: berlin, equipment: tank, kind: damaged, amount: 20}
          - {nation: germany, place: berlin, equipment: rifles, kind: uncrewed, amount: 40}
        units:
          panzer: {equipment: "tank: 100; rifles: 50"}
          foot: {equipment: "rifles: 150"}
        battles: [{over: yes}]
      entries:
        scenario-results: {manpower: {germany ordinary: 580, germany educated: 15}}
      news:
        germany: ["You lost 30 × Fighter, 40 × Irregular squad, 200 × Rifle squad and 100 × Tank"]
      not_told: {italy: [Salvage], france: [Irregular squad]}

- name: a-weaker-unit-is-not-all-losses
  rules: [scenario-results, captured-equipment]
  base: front
  working: >-
    200 tanks + 20 replacements = 150 in the unit + 45 in the pool + 25 lost. 12 are abandoned, and
    half of those is 6. 25 x 2 / 2 = 25 manpower. Experience stops at 30.
  position:
    replacements: {germany west tank: 20}
  turns:
    - {}
    - stage: battles
      results:
        west: |
          The West, May 1939

          CODE;EQUIPMENT;LEFT;New hex;Experience gained
          g1;TANK;150;12,40;2,5

          G2;;;;5
          G3;fighter;60
          La Garde;char;50

          Replacements
          Nation;Type;On hand
          germany;tank;45
      questions:
        - {rule: captured-equipment, answer: {shares: {germany: 50}}}
      tables:
        units:
          panzer: {equipment: "tank: 150; rifles: 100", position: "12,40", training: 12.5}
          foot: {training: 30}
        replacements: {germany west tank: 45}
        stocks: [{nation: germany, equipment: tank, kind: damaged, amount: 6}]
      entries:
        scenario-results: {manpower: {germany ordinary: 25}}

- name: totals-come-from-the-pool-first
  rules: [scenario-results]
  base: front
  working: Of 30 tanks lost, the 20 replacements make good 20.
  position:
    replacements: {germany west tank: 20}
  turns:
    - {}
    - stage: battles
      results: {west: "Equipment|Lost\nTank|30"}
      tables:
        units: {panzer: {equipment: "tank: 190; rifles: 100"}}
        replacements: {germany west tank: 0}

- name: evaporated-and-missing-units
  rules: [scenario-results]
  base: front
  working: G2 evaporates in supply. G3 and F1 are left out, and the GM says that G3 was destroyed.
  turns:
    - {}
    - stage: battles
      results:
        west: |
          Code,Equipment,Left,Evaporated,Strength,Supply trace
          G1,Tank,200
          G2,,,yes,40%,yes
      questions:
        - {rule: scenario-results, about: leaves out 2 units, facts: {Left out: "La Garde [F1]"}, answer: {destroyed: g3}}
      tables:
        units: [{code: G1}, {code: F1, equipment: "char: 50; rifles: 400"}]
        lost_units: [{code: G2, strength: 0.4}]

- name: a-battle-with-no-result-is-a-question
  rules: [scenario-results]
  base: front
  turns:
    - {}
    - stage: battles
      results:
        west: {table: "Nation,Equipment,Lost\nGermany,Tank,201", refused: "row 2: Tank of Germany: 201 are lost, but only 200"}
      questions:
        - {rule: scenario-results, about: has no result, suggests: {}, answer: {outcome: no-losses}}
      tables:
        units: {panzer: {equipment: "tank: 200; rifles: 100"}}
      news: {germany: [You lost nothing]}

- name: each-pool-recovers-its-own-people
  rules: [scenario-results]
  base: front
  working: The Poles lose 100 squads, 400 men, and half return. Static AA has no manpower to recover.
  position:
    units:
      legion: {nation: france, name: Legion, code: F2, place: paris, origin: poland, equipment: "rifles: 150"}
      guns: {nation: france, name: Guns, code: F3, place: paris, service: static-aa, equipment: "flak: 20"}
  turns:
    - {}
    - stage: battles
      results: {west: "Code,Equipment,Lost\nF2,Rifle squad,100\nF3,Flak gun,10"}
      entries:
        scenario-results: {manpower: {france ordinary poland: 200, france ordinary france: 0}}

- name: two-theatres-and-their-briefings
  rules: [scenario-settings, weather-and-recon, honour-rules]
  base: front
  working: >-
    May is wet in the centre and dry in the north. Germany has the only aircraft in the West, and
    France the ground. Germany holds two of the East's three cities.
  position:
    wars: [{attacker: germany, defender: poland, began: April 1939}]
    equipment:
      siege: {name: Siege gun, category: artillery, calibre: 229, listed_cost: 50}
      nine: {name: Nine-inch gun, category: artillery, calibre: 228, listed_cost: 50}
    units:
      train: {nation: germany, name: Siege train, code: G4, place: berlin, committed: yes, equipment: "siege: 2; nine: 2"}
  turns:
    - questions:
        - rule: weather-and-recon
          about: The East
          facts: {Rains: July to October}
          suggests: {temperature: frozen 2 to warm, first_recon: 20, second_recon: 10, release: yes}
        - rule: weather-and-recon
          about: The West
          facts: {Force 1: air superiority, Force 2: friendly ground}
          suggests: {temperature: cold to hot, first_recon: 20, second_recon: 20, rain: yes, release: yes}
          answer: {temperature: cold, first_recon: 37, second_recon: 5, shock: yes}
      tables:
        battles:
          - {theatre: east, first_side: germany, second_side: poland, over: no}
          - {theatre: west, first_side: germany, second_side: france, over: no}
      news:
        germany: [Your theatre recon is 37%, "dry, and in the campaign season"]
        france: [Your theatre recon is 5%, Shock is on]
      not_told: {france: [37%, The East], italy: [The West]}
      briefed:
        germany: [your Siege gun may move or fire, within 2 × its combat radius, supply radius 4]
        france: [encircled unit]
    - stage: battles
      results:
        west: "Equipment,Lost\nChar,10"
        east: "Equipment,Lost\nSiege gun,1"
      tables:
        units: {train: {equipment: "siege: 1; nine: 2"}, garde: {equipment: "char: 40; rifles: 400"}}

- name: no-scenario-without-a-committed-unit
  rules: [scenario-settings]
  base: front
  position:
    units: {panzer: {committed: no}, foot: {committed: no}, wing: {committed: no}, garde: {committed: no}}
  turns:
    - {tables: {battles: []}}

- name: a-three-cornered-war-goes-to-the-gm
  rules: [scenario-settings]
  base: front
  position:
    wars: [{attacker: italy, defender: france, began: May 1939}, {attacker: italy, defender: germany, began: May 1939}]
    units:
      alpini: {nation: italy, name: Alpini, place: rome, theatre: west, committed: yes, equipment: "rifles: 10"}
  turns:
    - questions:
        - {rule: scenario-settings, answer: {first: [germany], second: [france, italy]}}
      tables:
        battles: [{first_side: germany, second_side: "france, italy"}]

- name: a-quarter-is-too-few-for-control
  rules: [multinational-control]
  base: front
  working: Italy has 1 of 4 units, which is not over 25%. With 2 of 5 its claim binds.
  position:
    wars: [{attacker: italy, defender: france, began: May 1939}]
    units:
      alpini: {nation: italy, name: Alpini, place: rome, theatre: west, committed: yes, equipment: "rifles: 10"}
      celere: {nation: italy, name: Celere, place: rome, equipment: "rifles: 10"}
  turns:
    - orders: {italy: [{claim-control: {theatre: west, choice: claim}}]}
      news: {italy: ["Italy has 1 of 4 units (25%) and cannot demand control"]}
      not_told: {france: [demand control]}
    - {stage: battles, results: {west: "Equipment,Lost\nTank,0"}}
    - corrections: {units: {celere: {theatre: west}}}
      news: {germany: ["Italy has 2 of 5 units (40%) and moves its own"]}
      briefed: {france: ["Force 1: Germany, then Italy. Force 2: France."]}
    - {stage: battles, results: {west: "Equipment,Lost\nTank,0"}}
    - orders: {germany: [{claim-control: {theatre: west, choice: waive}}]}
      briefed: {france: ["Force 1: Italy. Force 2: France."]}

- name: a-released-garrison-forfeits-its-month
  rules: [garrisoned-units]
  base: front
  working: Both train, and only the one that is left in garrison gains 5. 4 air transport had 2 educated.
  position:
    units:
      depot: {nation: france, name: Depot, code: F2, place: paris, training: 10, duty: training, equipment: "rifles: 10"}
      school: {nation: france, name: School, code: F3, place: paris, training: 10, duty: training, equipment: "rifles: 10"}
    stocks: {france paris air: 10}
  turns:
    - briefed: {france: ["Training: Depot [F2] and School [F3]"]}
    - stage: battles
      corrections: {force_supply: {france west: {level: 10}}}
      results: {west: "Code,Released\nF2,yes"}
      orders:
        gm:
          - air-transport-lost: {stock: france paris air, count: 4}
          - air-transport-lost: {stock: france paris air, count: 7}
            status: refused
            reason: only 6
      came_between: [gm]
      news: {france: ["Depot [F2] was released from garrison"]}
      tables:
        units: {depot: {training: 10}, school: {training: 15}}
        stocks: {france paris air: 6}
      entries:
        garrisoned-units: {manpower: {france educated: 1}}

- name: a-raid-gets-a-scenario-of-its-own
  rules: [strategic-air-operations]
  base: front
  working: The bombers fly in the East, against its flak. The infantry there stay out of it.
  position:
    machine_tools: {germany berlin tank set: 2}
    units:
      bombers: {nation: france, name: Bombers, code: F2, place: paris, icon: air, duty: air-mission, equipment: "bomber: 40"}
      guns: {nation: germany, name: Guns, code: G4, place: berlin, service: static-aa, equipment: "flak: 20"}
      guard: {nation: germany, name: Guard, code: G5, place: berlin, equipment: "rifles: 20"}
    air_missions:
      raid: {nation: france, kind: strategic-bombing, units: bombers, targets: berlin}
  turns:
    - tables:
        battles: [{theatre: east, kind: strategic-air}, {theatre: west, kind: theatre}]
        contingents:
          - {nation: france, units: bombers}
          - {nation: germany, units: guns}
          - {nation: france, units: garde}
          - {nation: germany, units: "foot, panzer, wing"}
      briefed: {germany: [2 × Tank tool sets], france: ["Bombers [F2] against Berlin"]}
    - stage: battles
      results: {west: "Equipment,Lost\nTank,0", east: "Equipment,Lost\nBomber,10"}
      tables: {units: {bombers: {equipment: "bomber: 30"}}}

- name: replacement-priorities-reach-the-briefing
  rules: [scenario-settings, supply-release]
  base: front
  turns:
    - orders: {germany: [{distribute-supply: {theatre: west, level: 0, priorities: "Tanks high, rifles low"}}]}
      briefed: {germany: ["Replacement priorities: Tanks high, rifles low"]}
      not_told: {france: [Tanks high]}
