- name: moving-tools
  rules: [cargo-weights, port-capacity, shipping-cargo-limits]
  base: sea
  working: >-
    800 x 3, 10,000 x 3, 5,000 / 25 and 200 x 2 make 33,000. Kiel loads that in 8.25 days, which is
    17 rounds, and Bremen unloads it in 16.5.
  position:
    machine_tools: {germany kiel tank set: 1, germany kiel tank line: 1}
    stocks: {germany kiel shipping: 33000, germany kiel rail: 200}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {shipping: 33000}, destination: bremen, tools: {"germany:kiel:tank:set": 1, "germany:kiel:tank:line": 1}, manpower: 5000, stock: {rail: 200}}
            notes: ["2,400 for 1 Tank tool sets", "30,000 for 1 Tank production lines", "200 for 5,000 manpower", 400 for 200 Rail, 204 hours of loading and 396 of unloading]
      tables:
        machine_tools: [{place: bremen, kind: set, amount: 1}, {place: bremen, kind: line, amount: 1}]
        stocks: {germany bremen shipping: 33000, germany bremen rail: 200}
        manpower: {germany ordinary: 20000}
        task_forces: []

- name: beach-with-minor-port
  rules: [beach-capacity, port-capacity]
  base: sea
  working: 2,000 x 2 x 0.5 + 4,000. So 6,000 of supply take one turn, 84 hours. The hex is asked about once.
  position:
    stocks: {germany kiel assault: 6000}
    supply: {germany kiel: 120}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 6000}, supply: 60, destination: bremen, beach: "3,4", come_back: yes}
            notes: ["6,000 a turn: 2,000 over the beach and 4,000 through a minor port", 84 of unloading]
      questions: [{rule: beach-capacity, answer: {terrain: [urban, rough, anchorage]}}]
      news: {germany: ["landed 60 supply in hex 3,4 at hour 168"]}
      tables: {supply: {germany bremen: 60}}
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 6000}, supply: 60, destination: bremen, beach: "3,4"}
      news: {germany: ["landed 60 supply in hex 3,4 at hour 168"]}
      tables: {supply: {germany bremen: 120}}

- name: what-each-shore-allows
  rules: [beach-capacity, shipping-cargo-limits]
  base: sea
  working: Sand and marsh give 2,000 x 2 x 0.25. With the switch, an anchorage that is not urban is no port.
  position:
    house_rules: {minor_ports_are_urban: yes}
    beaches:
      - {place: bremen, hex: H1, terrain: [flooded]}
      - {place: bremen, hex: H2, terrain: [sandy, marsh, anchorage]}
      - {place: bremen, hex: H3}
    stocks: {germany kiel assault: 200, germany kiel shipping: 100, germany kiel rifles: 50, germany bremen mortar: 5, germany bremen rifles: 7}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 100}, stock: {rifles: 10}, destination: bremen, beach: H1}
            status: refused
            rule: beach-capacity
          - naval-move: {port: kiel, shipping: {shipping: 100}, stock: {rifles: 10}, destination: bremen, beach: H2}
            status: refused
            reason: Strategic shipping needs a port
          - naval-move: {port: kiel, shipping: {assault: 100}, stock: {mortar: 5}, pick_up: bremen, pick_up_hex: H3, destination: kiel}
            status: refused
            reason: only squads
          - naval-move: {port: kiel, shipping: {assault: 100}, stock: {rifles: 7}, pick_up: bremen, pick_up_hex: H3, destination: kiel}
          - naval-move: {port: kiel, shipping: {assault: 100}, stock: {rifles: 10}, destination: bremen, beach: H2}
            notes: ["1,000 over the beach and 0 through"]
      tables: {stocks: {germany kiel rifles: 47, germany bremen rifles: 10}}

- name: what-each-ship-may-carry
  rules: [shipping-cargo-limits, transport-capacity]
  base: sea
  position:
    naval_groups: {de: {nation: germany, name: Hochsee, kind: battle, place: kiel, amount: 1.5}}
    stocks: {germany kiel assault: 100, germany kiel heavy: 30, germany kiel tank: 20, germany kiel mortar: 200, germany kiel howitzer: 1}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 100}, groups: [de], stock: {tank: 1}, destination: bremen}
            status: refused
            rule: shipping-cargo-limits
          - naval-move: {port: kiel, shipping: {heavy: 30}, stock: {howitzer: 1}, destination: bremen}
            status: refused
            reason: only in strategic shipping
          - naval-move: {port: kiel, shipping: {heavy: 31}, destination: bremen}
            status: refused
            reason: Only 30
          - naval-move: {port: kiel, shipping: {heavy: 30, assault: 100}, stock: {tank: 20}, destination: bremen}
            status: partly done
            reason: "No room for 10 Tank: the ships lift 130 a trip, 30 of it in heavy"
          - naval-move: {port: kiel, groups: [de], stock: {mortar: 200}, destination: bremen}
            status: partly done
            warnings: [reduced strength]
      tables: {stocks: {germany bremen tank: 10, germany bremen mortar: 150}}

- name: warships-may-lift-as-heavy-assault
  rules: [transport-capacity]
  base: sea
  position:
    house_rules: {warships_lift_heavy: yes}
    naval_groups: {de: {nation: germany, name: Hochsee, kind: battle, place: kiel, amount: 1}}
    stocks: {germany kiel tank: 20}
  turns:
    - orders: {germany: [naval-move: {port: kiel, groups: [de], stock: {tank: 20}, destination: bremen}]}
      tables: {stocks: {germany bremen tank: 20}}

- name: lift-is-used-again-within-the-month
  rules: [transport-capacity, naval-movement]
  base: sea
  working: >-
    A trip is 12 hours of loading, 3 x 24 at sea and 12 of unloading, and 72 more to come back. The
    third ends at 2 x 168 + 96 = 432, and the ships then take 5 tanks to Kiel, by 432 + 96.
  position:
    naval_groups: {de: {nation: germany, name: Hochsee, kind: battle, place: kiel, amount: 1}}
    stocks: {germany kiel shipping: 1000, germany bremen tank: 5}
    supply: {germany kiel: 30}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, force_name: Ferry, shipping: {shipping: 1000}, supply: 30, trips: 9, destination: bremen}
            notes: [3 trips, Done by hour 432]
          - naval-move: {port: kiel, groups: [de], escorts: ferry}
          - naval-move: {port: bremen, shipping: {shipping: 1000}, stock: {tank: 5}, destination: kiel}
            notes: [Done by hour 528]
      news: {germany: [landed 5 Tank in Kiel at hour 528]}
      tables:
        supply: {germany bremen: 30}
        stocks: {germany kiel shipping: 1000, germany kiel tank: 5}
        naval_groups: {de: {place: bremen}}

- name: a-unit-is-still-at-sea-as-the-month-ends
  rules: [naval-movement, shipping-cargo-limits]
  base: sea
  position:
    stocks: {germany kiel assault: 100}
    units: {first: {nation: germany, name: First, place: kiel, equipment: "rifles: 100"}}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 100}, units: [first], day: 30, destination: brest, beach: "5,6"}
            warnings: [no supply or replacements, will not be over this month]
      tables:
        task_forces: [{zone: b}]
        units: {first: {duty: at-sea}}
    - tables:
        units: {first: {place: brest, theatre: west, position: "5,6", committed: yes}}
        task_forces: [{zone: f}]

- name: a-convoy-waits-for-its-unit-which-counts-from-its-landing
  rules: [naval-movement, scenario-settings]
  base: sea
  working: >-
    Turn 3 begins at hour 168. Loading takes 12 hours, the five steps 120 and landing 12, so the
    unit is ashore at hour 312, which is in turn 4.
  position:
    stocks: {germany kiel assault: 100}
    beaches: [{place: brest, hex: H1}]
    units: {foot: {nation: germany, name: Foot, place: kiel, ready: May 1939, ready_turn: 3, equipment: "rifles: 10"}}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 100}, units: [foot], destination: brest, beach: H1}
      news: {germany: [finished loading at hour 180, landed Foot in hex H1 at hour 312]}
      tables: {units: {foot: {committed: yes, ready: May 1939, ready_turn: 4}}}

- name: blockships-shut-in-a-force-that-has-not-left
  rules: [blockships, naval-movement]
  base: sea
  working: Its first step would end 12 hours into June, when the port is closed.
  position: {stocks: {germany kiel shipping: 500}}
  turns:
    - orders: {germany: [naval-move: {port: kiel, shipping: {shipping: 100}, destination: bremen, day: 32}]}
    - orders: {germany: [sink-blockships: {port: kiel}]}
      news: {germany: [was shut in Kiel by blockships at hour 12]}
      tables: {task_forces: [], stocks: {germany kiel shipping: 100, germany bremen shipping: 0}}
