- name: guerrilla-month
  rules: [guerrilla-effect, cadre-strength, guerrilla-uprisings, internal-security]
  base: occupied
  working: 5 + 2 - 3 - 2. 12 million counts as 2.
  position:
    cities: {lille: {population: 12000000}}
    occupations: {lille: {began: March 1937}}
    resistance: {lille: {cadre: 120, regulars: 25}}
    units: {guard: {nation: germany, name: Guard, place: lille, equipment: "rifles: 300; truck: 20"}}
    supply: {germany lille: 1000}
  turns:
    - orders:
        germany:
          - distribute-supply: {theatre: west, level: 10}
          - occupation-spending: {region: flanders, rate: 5}
          - {internal-security: {city: lille, units: [guard]}, notes: [300 combat squads on 100 hexes], warnings: []}
      questions:
        - {rule: guerrilla-effect, about: Lille, suggests: {x: 2}}
        - {rule: guerrilla-uprisings, about: Lille, facts: {Cadre strength: 124}, answer: {strength: 0}}
      tables: {resistance: {lille: {cadre: 124, x: 2}}}
      not_told: {germany: [Cadre, rising], france: [Cadre]}

- name: hungry-security-counts-half
  rules: [internal-security, guerrilla-effect, cadre-strength]
  base: occupied
  working: Cadre 2m / 100,000 = 20. x = 0 + 1 - 25 / 100 - 3 = -2.25, which rounds to -2.
  position:
    units:
      guard: {nation: germany, name: Guard, place: lille, equipment: "rifles: 50"}
      wing: {nation: germany, name: Wing, place: lille, icon: air, equipment: "bomber: 10"}
    supply: {germany lille: 1000}
  turns:
    - orders:
        germany:
          - internal-security: {city: lille, units: [guard, wing]}
            status: partly done
            reason: not a mobile ground unit
            warnings: [each squad counts as 0.5, 50 short]
          - {internal-security: {city: lille, units: [guard]}, status: refused, reason: another duty}
          - {internal-security: {city: berlin, units: [guard]}, rejected: {city: not an occupied city}}
      questions: [{rule: guerrilla-effect, suggests: {x: -2.25}}]
      tables: {resistance: {lille: {cadre: 18}}, occupations: {lille: {squads: 50, effective: 25}}}
      news: {germany: [Security at Lille is thin]}
    - questions: [{rule: guerrilla-effect, answer: {x: -50}}]
      tables: {resistance: {lille: {cadre: 0}}}

- name: one-x-for-a-nation-and-part-years
  rules: [guerrilla-effect, cadre-strength]
  base: occupied
  working: 40 + 18 / 12 - 0 - 3 = 38.5, once for 10 million. 38 is shared 2 to 8.
  position:
    house_rules: {guerrillas_by_nation: {value: yes}, part_years_count: {value: yes}}
    cities: {paris: {nation: germany, taken: November 1937}}
    nations: {france: {defeated: May 1938, fate: defeated}}
  turns:
    - orders: {germany: [domestic-spending: {rate: 0}]}
      questions: [{rule: guerrilla-effect, about: Lille and Paris, suggests: {x: 38.5}}]
      tables: {resistance: {lille: {cadre: 27}, paris: {cadre: 111}}}

- name: smuggled-arms-split
  rules: [arms-smuggling]
  base: occupied
  working: 100 x 300 / (300 + 200). 40 guns take 2 manpower each.
  position:
    resistance: {lille: {cadre: 60}}
    units: {guard: {nation: germany, name: Guard, place: lille, equipment: "rifles: 200"}}
    supply: {germany lille: 1000}
    stocks: {italy rome mg: 100, italy rome air: 10, italy rome sappers: 5}
  turns:
    - orders:
        germany: [internal-security: {city: lille, units: [guard]}]
        italy:
          - smuggle-arms: {city: lille, cargo: italy rome mg, count: 100}
          - {smuggle-arms: {city: lille, cargo: italy rome sappers, count: 1}, rejected: {cargo: Engineers}}
      questions: [{rule: guerrilla-effect, answer: {x: 0}}]
      tables:
        resistance: {lille: {cadre: 120, arms: "mg: 60", aid: "italy: 100"}}
        stocks: {germany lille mg uncrewed: 40, italy rome mg: 0}
      not_told: {italy: [seized, Cadre]}
    - orders:
        germany: [{crew-equipment: {stock: germany lille mg uncrewed, count: 40}, cost: {manpower: 80}}]

- name: strategic-shipping-needs-a-seized-port
  rules: [arms-smuggling, guerrilla-effect]
  base: occupied
  position: {stocks: {italy rome mg: 100, italy rome flak: 1, italy rome assault: 30, italy rome shipping: 50}}
  turns:
    - orders:
        italy:
          - {smuggle-arms: {city: lille, cargo: italy rome mg, count: 10, shipping: italy rome shipping}, status: refused, reason: do not hold the port}
          - {smuggle-arms: {city: lille, cargo: italy rome flak, count: 1, shipping: italy rome assault}, status: refused, rule: shipping-cargo-limits}
          - {smuggle-arms: {city: lille, cargo: italy rome mg, count: 40, shipping: italy rome assault}, status: partly done, reason: Cut to 30}
          - {smuggle-arms: {city: lille, cargo: italy rome mg, count: 10}, status: refused, rule: transport-capacity}
        gm: [occupied-area: {city: lille, hexes: 40, regulars: 9, seized: yes}]
      tables: {resistance: {lille: {cadre: 48, regulars: 9}}, occupations: {lille: {hexes: 40}}}
    - orders:
        italy: [smuggle-arms: {city: lille, cargo: italy rome mg, count: 10, shipping: italy rome shipping}]
      tables: {resistance: {lille: {cadre: 59}}}

- name: a-called-rising-is-weaker
  rules: [guerrilla-uprisings, cadre-strength]
  base: occupied
  start: January 1942
  working: x = 0 + 3 - 3. Half of 200 is suggested, and a quarter of the cadre have AT weapons.
  position: {resistance: {lille: {cadre: 200}}}
  turns:
    - orders:
        france:
          - {call-rising: {cities: [lille], from_turn: 3}, uncertain: yes}
          - {call-rising: {cities: [lille], from_turn: 10}, rejected: {from_turn: turns 1 to 9}}
        poland: [{call-rising: {cities: [lille]}, rejected: {cities: no ally}}]
      questions:
        - rule: guerrilla-uprisings
          facts: {Made up of: 150 irregular squads and 50 Light Rifle AT- squads}
          suggests: {strength: 100}
      news: {france: [rises in turn 3], germany: [Guerrillas are rising at Lille]}
      not_told: {germany: [Strength 100], france: [Strength 100]}
      tables: {risings: []}

- name: stranded-units-join-the-cadre
  rules: [cadre-strength]
  base: occupied
  working: 20 - 2 + 30 - 33. Its own 18 go first, and then half of the arms.
  position:
    units: {lost: {nation: france, name: Lost, place: paris, equipment: "rifles: 20; mg: 10"}}
    supply: {france paris: 100}
  turns:
    - orders: {gm: [change-cadre: {city: lille, units: [lost], change: -33}]}
      tables: {resistance: {lille: {cadre: 15, arms: "mg: 5; rifles: 10"}}, units: []}
      news: {france: [has joined the resistance]}

- name: a-rising-joins-the-scenario
  rules: [guerrilla-uprisings]
  base: occupied
  working: x = 5 + 1 - 0 - 3, so the cadre is 153.
  position:
    cities: {paris: {theatre: west}}
    resistance: {lille: {cadre: 150}}
    supply: {germany lille: 100, france paris: 100}
    units:
      guard: {nation: germany, name: Guard, place: lille, committed: yes, equipment: "rifles: 10"}
      first: {nation: france, name: First, place: paris, committed: yes, equipment: "rifles: 10"}
  turns:
    - orders: {germany: [domestic-spending: {rate: 5}]}
      questions: [{rule: guerrilla-uprisings, suggests: {strength: 153}}]
      tables: {risings: {lille: {strength: 153}}}
      news: {germany: [Guerrillas are rising at Lille]}
      not_told: {germany: [Strength 153], france: [rising]}
      briefed: {germany: [Your security units there may fight them]}
    - stage: battles
      results: {west: "Nation,Equipment,Lost\nGermany,Rifle squad,2"}
      orders: {gm: [change-cadre: {city: lille, change: -53}, occupied-area: {city: lille, hexes: 7}]}
      tables: {risings: [], resistance: {lille: {cadre: 100}}, occupations: {lille: {hexes: 7}}}
