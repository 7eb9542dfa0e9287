# Moving things, and the lift for it.

- name: trucks-as-lift
  rules: [transport-capacity]
  base: railways
  source: book
  working: 1,000 x 3. Days 1 to 3 are one turn, so there is one load, as with 3,000 rail.
  position:
    stocks: {germany berlin truck: 1000, germany berlin rail: 3000, germany berlin rifles: 9000}
  turns:
    - orders:
        germany:
          - move-equipment: {goods: germany berlin rifles, count: 4000, to: kiel, by: road, last_day: 3}
            status: partly done
            reason: "Cut to 3,000. Road lift at Berlin"
          - move-equipment: {goods: germany berlin rifles, count: 4000, to: essen, by: rail, last_day: 3}
            status: partly done
            reason: "Cut to 3,000. Rail lift"
          - move-equipment: {goods: germany berlin truck, count: 1, to: kiel, by: road}
            status: refused
            reason: not in use
      tables:
        stocks: {germany kiel rifles: 3000, germany essen rifles: 3000, germany berlin truck: 1000}

- name: rail-reused-nine-times
  rules: [transport-capacity, cargo-weights, supply-rail-lift]
  base: railways
  source: book
  working: 100 x 9 turns / 100 weight each. The trains are elsewhere on the network.
  position: {stocks: {germany essen rail: 100}, supply: {germany berlin: 20}}
  turns:
    - orders:
        germany:
          - move-supply: {goods: germany berlin, count: 20, to: breslau}
            status: partly done
            reason: Cut to 9
            notes: [900 rail lift, turn 9]
          - {move-supply: {goods: germany berlin, count: 1, to: kiel}, status: refused}
      tables: {supply: {germany berlin: 11, germany breslau: 9}}
    - orders:
        germany:
          - move-supply: {goods: germany berlin, count: 11, to: kiel, day: 15}
            status: partly done
            reason: Cut to 5
          - move-supply: {goods: germany berlin, count: 6, to: kiel}
            status: partly done
            reason: Cut to 4

- name: lift-must-be-where-the-cargo-is
  rules: [transport-capacity, cargo-weights]
  base: railways
  working: A tool set for a tank of weight 3 weighs 2,400, which 300 rail moves in 8 turns.
  position:
    links: {essen berlin: {cut: yes}}
    stocks: {germany essen rail: 5000, germany kiel rail: 300, germany kiel truck: 900, germany essen truck: 10, germany essen tank: 5}
    machine_tools: {germany berlin tank set: 2}
  turns:
    - orders:
        germany:
          - {move-tools: {goods: germany berlin tank set, count: 1, to: kiel, by: road}, status: refused, reason: Road lift at Berlin}
          - {move-tools: {goods: germany berlin tank set, count: 2, to: breslau}, status: partly done, reason: Cut to 1, notes: ["2,400 rail lift", turn 8]}
          - {move-equipment: {goods: germany essen tank, count: 5, to: kiel}, status: refused, reason: No uncut railway}
          - {move-equipment: {goods: germany essen tank, count: 5, to: kiel, by: road}, notes: [50 hexes by way of Berlin]}
          - {move-equipment: {goods: germany essen tank, count: 5, to: paris}, rejected: {to: neither by you}}
          - {move-equipment: {goods: germany essen tank, count: 5, to: kiel, day: 9, last_day: 3}, rejected: {day: day 3 or before}}
      tables: {machine_tools: {germany breslau tank set: 1}, stocks: {germany kiel tank: 5}}

- name: a-route-passes-only-through-allies
  rules: [transport-capacity]
  base: railways
  working: Berlin is German, and opens to Italy once both fight Poland.
  position:
    cities: {kiel: {nation: italy}}
    stocks: {italy rome rail: 100, italy rome rifles: 10}
  turns:
    - orders: {italy: [{move-equipment: {goods: italy rome rifles, count: 10, to: kiel}, status: refused, reason: open to you}]}
    - declarations:
        - {by: germany, declare-war: {other: poland}}
        - {by: italy, declare-war: {other: poland}}
      orders: {italy: [move-equipment: {goods: italy rome rifles, count: 10, to: kiel}]}
      tables: {stocks: {italy kiel rifles: 10}}

- name: airlift-limits
  rules: [air-transport-limits, game-calendar]
  base: railways
  working: 2 x 50 x 15 km. 200 x 7 flights / 100 weight each.
  position:
    stocks: {germany berlin air: 200, germany berlin jeep: 10}
    supply: {germany berlin: 50}
  turns:
    - orders:
        germany:
          - move-supply: {goods: germany berlin, count: 50, to: breslau, by: air, drop: yes, last_day: 7}
            status: partly done
            reason: Cut to 14
          - move-equipment: {goods: germany berlin jeep, count: 10, to: breslau, by: air, day: 8}
            status: refused
            rule: air-transport-limits
            reason: Only large air transport
      tables: {supply: {germany breslau: 14}}

- name: a-long-flight-must-land
  rules: [air-transport-limits]
  base: railways
  working: >
    Kiel to Breslau is 70 hexes, or 1,050 km. In 7 days 10 large transports leave 4 times, with 20
    jeeps of weight 2. Bombers of radius 400 km hop 800.
  position:
    stocks: {germany kiel large-air: 10, germany kiel jeep: 50, germany kiel bomber: 4}
  turns:
    - orders:
        germany:
          - {move-equipment: {goods: germany kiel jeep, count: 50, to: breslau, by: air, drop: yes}, status: refused, reason: "2,100 km out and back"}
          - {move-equipment: {goods: germany kiel jeep, count: 50, to: breslau, by: air, last_day: 7}, status: partly done, reason: Cut to 20}
          - {move-equipment: {goods: germany kiel bomber, count: 4, to: breslau, by: air}, status: refused, reason: hops 800 km}
          - {move-equipment: {goods: germany kiel bomber, count: 4, to: berlin, by: air}, notes: [needs no lift]}
      tables: {stocks: {germany breslau jeep: 20, germany berlin bomber: 4}}

- name: aircraft-hop-between-friendly-cities
  rules: [transport-capacity]
  base: railways
  working: Five degrees of latitude are 555 km, so two hops of 800 reach ten degrees.
  position:
    cities: {kiel: {latitude: 55, longitude: 10}, berlin: {latitude: 50, longitude: 10}, breslau: {latitude: 45, longitude: 10}}
    supply: {germany breslau: 5}
    units: {wing: {nation: germany, name: Wing, place: kiel, icon: air, equipment: "bomber: 50"}}
  turns:
    - orders:
        germany:
          - {move-units: {units: [wing], to: breslau, by: march}, status: refused, reason: cannot march}
          - {move-units: {units: [wing], to: breslau, by: air}, notes: ["1,111 km"]}
      tables: {units: {wing: {place: breslau, theatre: east}}}

- name: units-go-whole-by-rail-or-march-on-supply
  rules: [transport-capacity]
  base: railways
  working: >
    1,200 rail lifts 10,800, so one unit of 9,000. The other marches 50 hexes at 8 a turn: 7 turns
    at force supply 10 is 7/9 x 10 x 9 = 70 supply. Both then draw 18 at Breslau.
  position:
    stocks: {germany berlin rail: 1200}
    supply: {germany berlin: 100, germany breslau: 100}
    units:
      first: {nation: germany, name: First, place: berlin, equipment: "rifles: 9000"}
      second: {nation: germany, name: Second, place: berlin, equipment: "rifles: 9000"}
  turns:
    - orders:
        germany:
          - {move-units: {units: [first, second], to: breslau}, status: partly done, reason: "Cut to 1 unit. Second"}
          - {move-units: {units: [second], to: breslau, by: march, day: 15}, status: refused, reason: takes 7 turns}
          - {move-units: {units: [second], to: breslau, by: march}, notes: [uses 70 supply, by turn 7]}
          - {move-units: {units: [second], to: berlin, by: march}, status: refused, reason: already moved}
      tables:
        units: {first: {place: breslau, theatre: east}, second: {place: breslau}}
        supply: {germany berlin: 30, germany breslau: 82}

- name: a-unit-sets-out-when-it-is-ready
  rules: [transport-capacity]
  base: railways
  working: 20 hexes take 3 turns, so a unit that is ready on turn 5 is there on turn 7.
  position:
    supply: {germany berlin: 100}
    stocks: {germany berlin rail: 100}
    units:
      soon: {nation: germany, name: Soon, place: berlin, ready: May 1939, ready_turn: 5, equipment: "rifles: 900"}
      late: {nation: germany, name: Late, place: berlin, ready: June 1939, equipment: "rifles: 900"}
  turns:
    - orders:
        germany:
          - {move-units: {units: [soon, late], to: kiel, by: march}, status: partly done, reason: not ready in time, notes: [by turn 7]}
      tables: {units: {soon: {place: kiel}, late: {place: berlin}}}

- name: airborne-drop-on-turn-one
  rules: [airborne-planning, game-calendar]
  base: railways
  working: Two weeks is 4 turns. 6 + 4 - 9 = 1; 7 + 4 - 9 = 2. 300 weight is 3 flights of 100.
  position:
    stocks: {germany berlin air: 100}
    supply: {germany berlin: 10, germany breslau: 10}
    units: {paras: {nation: germany, name: Paras, place: berlin, skills: airborne, equipment: "rifles: 300"}}
  turns:
    - orders:
        germany:
          - plan-drop-in-scenario: {units: [paras], airfield: berlin, theatre: east, hex: "80,40", hexes: 50, turn: 1, filed: 7}
            status: refused
            reason: The earliest is turn 2 of June 1939
          - plan-drop-in-scenario: {units: [paras], airfield: berlin, theatre: east, hex: "80,40", hexes: 50, turn: 1, filed: 6}
      tables: {airborne_plans: [{nation: germany, month: June 1939, turn: 1}]}
      not_told: {poland: ["80,40"]}
    - news: {germany: [with 100 air transport]}
      tables: {airborne_plans: [], units: {paras: {committed: yes, theatre: east}}}

- name: a-drop-needs-notice-training-range-and-transports
  rules: [airborne-planning, air-transport-limits]
  base: railways
  position:
    stocks: {germany berlin air: 100}
    supply: {germany berlin: 10, germany breslau: 10}
    units:
      paras: {nation: germany, name: Paras, place: berlin, skills: airborne, equipment: "rifles: 300"}
      more: {nation: germany, name: More, place: berlin, skills: airborne, equipment: "rifles: 301"}
      late: {nation: germany, name: Late, place: kiel, skills: airborne, equipment: "rifles: 10"}
      foot: {nation: germany, name: Foot, place: berlin, equipment: "rifles: 10"}
  turns:
    - orders:
        germany:
          - {plan-drop: {units: [paras], airfield: berlin, theatre: east, hex: A, hexes: 9, turn: 4}, status: refused, reason: turn 5 of May}
          - {plan-drop: {units: [paras], airfield: berlin, theatre: east, hex: A, hexes: 51, turn: 5}, rejected: {hexes: "1,530 km"}}
          - {plan-drop: {units: [foot], airfield: berlin, theatre: east, hex: A, hexes: 9, turn: 5}, status: refused, reason: no airborne training}
          - {plan-drop: {units: [more], airfield: berlin, theatre: east, hex: A, hexes: 9, turn: 5}, status: refused, rule: transport-capacity}
          - {plan-drop: {units: [paras], airfield: berlin, theatre: east, hex: A, hexes: 9, turn: 5}, notes: [holds 100]}
          - plan-drop: {units: [late], airfield: berlin, theatre: east, hex: B, hexes: 9, month: next, turn: 1}
          - plan-drop: {units: [more], airfield: berlin, theatre: east, hex: C, hexes: 9, month: next, turn: 1}
    - orders: {germany: [cancel-drop: {plan: "Drop on C, turn 1 of June 1939"}]}
      news: {germany: [is called off, is not based at Berlin]}
      not_told: {germany: [The units weigh]}

- name: a-shipment-is-cut-to-the-givers-lift
  rules: [transfers-between-nations, transport-capacity]
  base: railways
  working: 10 rail lifts 90 in the month, which is 30 tanks, and leaves none for a move.
  position: {stocks: {germany berlin tank: 50, germany berlin rail: 10, italy rome rail: 500, italy rome rifles: 5}}
  turns:
    - orders:
        germany:
          - {send-equipment: {goods: germany berlin tank, count: 40, receiver: italy, city: rome, route: rail}, status: partly done, reason: Cut to 30, rule: transport-capacity}
          - {move-equipment: {goods: germany berlin tank, count: 1, to: kiel}, status: refused}
        italy:
          - send-funds: {receiver: germany, amount: 1}
          - {send-equipment: {goods: italy rome rifles, count: 5, receiver: france, city: paris, route: rail}, status: refused, reason: No uncut railway}
      came_between: [germany, italy]
      tables: {stocks: {italy rome tank: 30, germany berlin tank: 20}}

- name: a-shipment-by-sea-takes-shipping-and-ports
  rules: [transfers-between-nations]
  base: railways
  working: >
    Kiel to Rome is 4 steps, so a round trip takes 8 days. Two leave 15.5 days in port, at 1/1,000 +
    1/100 of a day for each weight: 14 supply, in 700 shipping. The other 500 make 3 trips to
    Tripoli. With shipping enough for one trip, the limit is the 3,150 that Rome unloads in a month.
  position: {stocks: {germany kiel shipping: 1200}, supply: {germany kiel: 100, germany berlin: 5}}
  turns:
    - orders:
        germany:
          - {send-supply: {goods: germany berlin, count: 5, receiver: italy, city: rome, route: sea}, status: refused, reason: Berlin is not a port}
          - {send-supply: {goods: germany kiel, count: 50, receiver: italy, city: rome, route: sea}, status: partly done, reason: Cut to 14. Strategic shipping at Kiel, notes: ["700 shipping for the month, on 2 trips"]}
          - {send-supply: {goods: germany kiel, count: 50, receiver: italy, city: tripoli, route: sea}, status: partly done, reason: Cut to 15}
      came_between: [italy]
      tables: {supply: {italy rome: 14, italy tripoli: 15}, stocks: {germany kiel shipping: 1200}}
    - corrections: {stocks: {germany kiel shipping: 5000}}
      orders:
        germany:
          - {send-supply: {goods: germany kiel, count: 50, receiver: italy, city: rome, route: sea}, status: partly done, reason: Cut to 31. The port of Rome cannot handle any more., notes: ["3,100 shipping"]}
      came_between: [italy]

- name: a-drop-is-in-its-owners-briefing-alone
  rules: [airborne-planning]
  base: railways
  position:
    wars: {germany poland: {began: April 1939}}
    stocks: {germany berlin air: 100}
    supply: {germany breslau: 10, poland warsaw: 10}
    units:
      paras: {nation: germany, name: Paras, place: berlin, skills: airborne, equipment: "rifles: 300"}
      guard: {nation: poland, name: Guard, place: warsaw, committed: yes, equipment: "rifles: 300"}
  turns:
    - orders:
        germany: [plan-drop: {units: [paras], airfield: berlin, theatre: east, hex: "80,40", hexes: 50, turn: 5}]
      briefed: {germany: ["to hex 80,40", with 100 air transport]}
      not_told: {poland: ["80,40"]}
      tables: {airborne_plans: [{nation: germany, turn: 5, lift: 100}]}

- name: goods-go-on-only-once-they-are-in
  rules: [transport-capacity]
  base: railways
  working: >
    100 trucks take 3 supply a turn, so 24 are at Berlin in turn 8. Its own 2 can leave at once.
    The rest have turns 8 and 9, in which Berlin's trucks take 6.
  position:
    stocks: {germany essen truck: 100, germany berlin truck: 100}
    supply: {germany essen: 24, germany berlin: 2}
  turns:
    - orders:
        germany:
          - {move-supply: {goods: germany essen, count: 24, to: berlin, by: road}, notes: [turn 8]}
          - {move-supply: {goods: germany berlin, count: 3, to: kiel, by: road, last_day: 10}, status: refused, reason: until turn 8}
          - {move-supply: {goods: germany berlin, count: 2, to: kiel, by: road, last_day: 10}, notes: [turn 1]}
          - {move-supply: {goods: germany berlin, count: 24, to: kiel, by: road}, status: partly done, reason: Cut to 6}
      tables: {supply: {germany berlin: 18, germany kiel: 8}}

- name: ships-wait-for-their-cargo-and-take-no-busy-trains
  rules: [transport-capacity]
  base: sea
  working: 200 trains bring 2 supply a turn, so 18 are in by turn 9, too late to cross this month.
  position:
    links: {berlin kiel: {hexes: 20}}
    stocks: {germany kiel rail: 200, germany kiel shipping: 4000}
    supply: {germany berlin: 18}
  turns:
    - orders:
        germany:
          - {move-supply: {goods: germany berlin, count: 18, to: kiel}, notes: [turn 9]}
          - {naval-move: {port: kiel, shipping: {shipping: 400}, stock: {rail: 200}, destination: bremen}, status: refused, reason: do not have}
          - naval-move: {port: kiel, shipping: {shipping: 1800}, supply: 18, destination: bremen}
      tables: {supply: {germany bremen: none}}
    - tables: {supply: {germany bremen: 18}}

- name: aircraft-move-only-to-an-airfield-with-room
  rules: [air-unit-size, transport-capacity, theatre-assignment]
  base: railways
  working: Kiel has 600 engines of transport. 120 more fit, and then nothing does.
  position:
    equipment: {bomber: {engines: 2}}
    stocks: {germany kiel air: 600, germany berlin air: 50}
    supply: {germany berlin: 100}
    units:
      one: {nation: germany, name: One, place: berlin, icon: air, equipment: "bomber: 50"}
      two: {nation: germany, name: Two, place: berlin, icon: air, equipment: "bomber: 120"}
      three: {nation: germany, name: Three, place: essen, icon: air, equipment: "bomber: 120"}
      four: {nation: germany, name: Four, place: essen, icon: air, equipment: "bomber: 120"}
  turns:
    - orders:
        germany:
          - {move-units: {units: [one, two], to: kiel, by: air}, status: partly done, rule: air-unit-size, reason: "240 needed, 20 left"}
          - {move-equipment: {goods: germany berlin air, count: 50, to: kiel, by: air}, status: partly done, reason: Cut to 20}
          - move-units: {units: [two], to: kiel, by: air, hex: "07, 7"}
          - {commit-to-theatre: {units: [two, three, four, one], theatre: reich, position: "7,7"}, status: partly done, reason: "hex 7,7: 100 needed, 0 left"}
      tables: {units: {one: {place: kiel, committed: no}, two: {place: kiel, position: "7,7"}}}

- name: static-aa-is-carried-only-to-industry
  rules: [static-aa, transport-capacity]
  base: railways
  position:
    equipment: {light-flak: {name: Light flak, category: aa-gun, common: yes, weight: 1}}
    stocks: {germany berlin rail: 100}
    supply: {germany berlin: 10}
    units: {guns: {nation: germany, name: Guns, place: berlin, icon: anti-aircraft, service: static-aa, equipment: "light-flak: 10"}}
  turns:
    - orders:
        germany: [{move-units: {units: [guns], to: essen}, status: refused, reason: no industry}]

- name: a-unit-that-drops-does-not-sail-too
  rules: [airborne-planning]
  base: railways
  position:
    cities: {essen: {zone: north, port: 1000}}
    stocks: {germany kiel air: 100, germany kiel shipping: 500}
    supply: {germany berlin: 10, germany breslau: 10}
    units:
      paras: {nation: germany, name: Paras, place: kiel, skills: airborne, equipment: "rifles: 300"}
      spare: {nation: germany, name: Spare, place: kiel, skills: airborne, equipment: "rifles: 10"}
      other: {nation: germany, name: Other, place: kiel, skills: airborne, equipment: "rifles: 10"}
    airborne_plans:
      july: {nation: germany, units: "spare; other", place: kiel, theatre: east, hex: "1,1", hexes: 5, month: July 1939, turn: 1}
  turns:
    - orders:
        germany:
          - disband: {units: [spare]}
          - plan-drop: {units: [paras], airfield: kiel, theatre: east, hex: "80,40", hexes: 50, turn: 5}
          - {naval-move: {port: kiel, shipping: {shipping: 500}, units: [paras], destination: essen}, status: refused, reason: airborne drop}
      tables: {airborne_plans: {july: {units: other}}}

- name: munitions-industry-is-evacuated
  rules: [transport-capacity, cargo-weights]
  base: railways
  working: 500 rail x 9 turns lifts 4,500, which is 45 points at 100 each.
  position: {stocks: {germany berlin rail: 500}, munitions_industry: {germany essen: 80}}
  turns:
    - orders:
        germany:
          - {move-munitions: {goods: germany essen, count: 80, to: breslau, by: air}, rejected: {by: cannot go by air}}
          - {move-munitions: {goods: germany essen, count: 80, to: breslau}, status: partly done, reason: Cut to 45}
      tables: {munitions_industry: {germany essen: 35, germany breslau: 45}}

- name: goods-received-cannot-move-on-until-next-month
  rules: [transfers-between-nations, transport-capacity]
  base: railways
  position: {stocks: {germany berlin rail: 500, italy rome air: 100}, supply: {italy rome: 2, germany berlin: 10}}
  turns:
    - orders:
        italy: [send-supply: {goods: italy rome, count: 2, receiver: germany, city: berlin, route: air}]
        germany: [{move-supply: {goods: germany berlin, count: 12, to: kiel}, status: partly done, reason: Cut to 10}]
      came_between: [germany]
      tables: {supply: {germany berlin: 2, germany kiel: 10}}

- name: air-units-with-nowhere-else-to-go-crowd-an-airfield
  rules: [air-unit-size, theatre-assignment]
  base: railways
  working: Each wing has 240 engines. Three fill Berlin, a fourth withdraws there and a fifth flees Essen.
  position:
    wars: [{attacker: france, defender: germany, began: April 1939}]
    cities: {kiel: {nation: italy}, breslau: {nation: italy}}
    supply: {germany berlin: 10000}
    units:
      w1: &wing {nation: germany, name: Wing, place: berlin, icon: air, equipment: "bomber: 120"}
      w2: *wing
      w3: *wing
      w4: {nation: germany, name: Wing, place: berlin, icon: air, equipment: "bomber: 120", committed: yes, position: "9,9"}
      w5: {nation: germany, name: Wing, place: essen, icon: air, equipment: "bomber: 120"}
  turns:
    - orders:
        germany: [{withdraw-from-theatre: {units: [w4]}, warnings: [Berlin has 960 engines]}]
        gm: [city-taken: {city: essen, captor: france}]
      came_between: [germany, france]
      news: {germany: ["Berlin has 1,200 engines, and room for 720"]}
      not_told: {france: [engines]}
