- name: a-force-in-a-port-that-falls-is-caught
  rules: [capture-spoils, naval-movement]
  base: sea
  working: >-
    Bremen loads 2,000 a day, so the convoy is still there. Half of its 800 supply is taken, and a
    quarter of its 80,000 shipping. The rest of the ships get away to Kiel.
  position:
    stocks: {germany bremen shipping: 80000}
    supply: {germany bremen: 800}
  turns:
    - orders:
        germany: [naval-move: {port: bremen, shipping: {shipping: 80000}, supply: 800, destination: kiel}]
        gm: [city-taken: {city: bremen, captor: france}]
      came_between: [germany, france]
      tables:
        task_forces: []
        voyages: []
        cargo: []
        supply: {france bremen: 400, germany bremen: 0}
        stocks: {france bremen shipping uncrewed: 20000, germany kiel shipping: 60000}
      news: {germany: [The voyage of Bremen convoy ends at Bremen]}

- name: cargo-that-waits-for-its-ships-falls-with-the-city
  rules: [capture-spoils, naval-movement]
  base: sea
  working: The ships leave Kiel on day 31. Half of the 10 supply is taken, and the unit falls back.
  position:
    stocks: {germany kiel shipping: 2000}
    supply: {germany bremen: 10, germany kiel: 100}
    units: {foot: {nation: germany, name: Foot, place: bremen, equipment: "rifles: 10"}}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {shipping: 2000}, supply: 10, units: [foot], pick_up: bremen, destination: kiel, day: 31}
        gm: [city-taken: {city: bremen, captor: france}]
      came_between: [germany, france]
      tables:
        task_forces: [{zone: a, quay: "", units: ""}]
        voyages: []
        cargo: []
        supply: {france bremen: 5}
        units: {foot: {place: kiel, duty: ""}}
      news: {germany: [so Kiel convoy needs orders]}

- name: a-fallen-nations-forces-at-sea-make-for-the-haven
  rules: [national-defeat]
  base: sea
  working: They are out of reach, so none are captured, and the unit aboard is suggested as loyal.
  position:
    wars: {germany italy: {began: April 1939}}
    naval_groups: {fleet: {nation: italy, name: Fleet, kind: battle, place: rome, zone: d, amount: 2}}
    units: {foot: {nation: italy, name: Foot, place: rome, duty: at-sea, equipment: "rifles: 10"}}
    task_forces: {green: {nation: italy, name: Green, home: rome, zone: d, groups: fleet, units: foot}}
    shipping_at_sea: {italy green shipping: 100}
  turns:
    - orders:
        italy: [name-custodians: {custodians: [france]}]
        gm: [city-taken: {city: rome, captor: germany}]
      came_between: [italy, germany, france]
      questions:
        - rule: national-defeat
          suggests: {overrun: yes, conqueror: germany, loyal: [foot], shipping: 25, haven: brest}
      tables:
        task_forces: []
        naval_groups: [{nation: italy, place: brest, zone: "", amount: 2}]
        stocks: {italy brest shipping: 100}
        units: {foot: {place: brest, duty: ""}}

- name: with-no-haven-forces-at-sea-are-interned
  rules: [national-defeat]
  base: sea
  position:
    wars: {germany italy: {began: April 1939}}
    naval_groups: {fleet: {nation: italy, name: Fleet, kind: battle, place: rome, zone: d, amount: 2}}
    task_forces: {green: {nation: italy, name: Green, home: rome, zone: d, groups: fleet}}
    shipping_at_sea: {italy green shipping: 100}
  turns:
    - orders: {gm: [city-taken: {city: rome, captor: germany}]}
      came_between: [italy, germany]
      tables:
        task_forces: []
        naval_groups: []
        shipping_at_sea: []
        stocks: {germany rome shipping uncrewed: 25, italy rome shipping: 0}

- name: smugglers-get-only-the-shipping-that-no-voyage-takes
  rules: [arms-smuggling, transport-capacity]
  base: sea
  working: The voyage takes 70 of the 100 for both of its trips, which leaves lift for 30 mortars.
  position:
    cities: {brest: {nation: germany}, lille: {zone: e, port: 1000}}
    stocks: {france lille assault: 100, france lille mortar: 200}
    beaches: [{place: brest, hex: H1}]
  turns:
    - orders:
        france:
          - naval-move: {port: lille, shipping: {assault: 70}, path: [c], come_back: yes}
          - naval-move: {port: lille, shipping: {assault: 70}, path: [c], come_back: yes}
          - smuggle-arms: {city: brest, cargo: france lille mortar, count: 100, shipping: france lille assault}
            status: partly done
            reason: Cut to 30
