# Supply, the theatres, and the trace that brings funds.

- name: theatre-supply-and-rail
  rules: [supply-consumption, supply-release, supply-rail-lift]
  base: railways
  working: 43,000 + 4,200 x 1.25. x 20 / 1,000. 96,500 / 9 rounded up, under 25,000.
  position:
    stocks: {germany berlin rail: 10723}
    supply: {germany kiel: 1500}
    units:
      army: {nation: germany, name: Army, place: berlin, equipment: "rifles: 35000; gun: 1000"}
      guns: {nation: germany, name: Guns, place: berlin, equipment: "canon: 100; char: 3600"}
  turns:
    - orders:
        germany:
          - distribute-supply: {theatre: reich, level: 20}
            notes: ["48,250", 965 supply, "10,723 rail"]
          - {distribute-supply: {theatre: reich, level: 5}, status: refused, reason: An earlier line}
          - {distribute-supply: {theatre: reich}, rejected: {level: either}}
      tables:
        force_supply: {germany reich: {level: 20, consumption: 48250, released: 965, rail: 10723}}
        supply: {germany kiel: 535}
      not_told: {france: ["48,250"]}
    - orders: {germany: [{keep: distribute-supply, status: partly done, reason: Cut to force supply 11, rule: supply-release}]}
      tables: {supply: {germany kiel: 4}}

- name: supply-is-cut-to-rail-and-to-the-railway
  rules: [supply-rail-lift, supply-release]
  base: railways
  working: >
    One railway takes 25,000 x 9 / 100 = 2,250 units: force supply 22 for 100,000. 10,000 rail
    takes 900 units. 250 units give force supply 2.
  position:
    stocks: {germany berlin rail: 40000}
    supply: {germany berlin: 9000}
    units: {army: {nation: germany, name: Army, place: breslau, equipment: "rifles: 100000"}}
  turns:
    - orders:
        germany: [{distribute-supply: {theatre: east, level: 30}, status: partly done, rule: supply-rail-lift, reason: "Cut to force supply 22"}]
    - orders:
        germany:
          - cancel: distribute-supply
          - {distribute-supply: {theatre: east, level: 30, rail: 10000}, status: partly done, reason: "Cut to force supply 9"}
    - orders:
        germany:
          - cancel: distribute-supply
          - distribute-supply: {theatre: east, units: 250, stockpiles: [berlin]}
      tables: {supply: {germany berlin: 5700}, force_supply: {germany east: {level: 2}}}

- name: a-second-railway-carries-the-rest
  rules: [supply-rail-lift]
  base: railways
  position:
    links: {kiel breslau: {hexes: 60}}
    stocks: {germany berlin rail: 40000}
    supply: {germany berlin: 9000}
    units: {army: {nation: germany, name: Army, place: breslau, equipment: "rifles: 100000"}}
  turns:
    - orders: {germany: [distribute-supply: {theatre: east, level: 30}]}
      tables: {force_supply: {germany east: {level: 30, rail: 33334}}}

- name: a-stockpile-off-the-railways-needs-no-lift
  rules: [supply-rail-lift, supply-consumption]
  base: railways
  working: 100 German bombers are foreign to Italy, so (100 + 1,000 / 10) x 1.25.
  position:
    supply: {italy oasis: 10, italy rome: 500}
    units: {wing: {nation: italy, name: Wing, place: tripoli, icon: air, equipment: "bomber: 100"}}
  turns:
    - orders: {italy: [{distribute-supply: {theatre: africa, level: 50}, status: partly done, reason: Cut to force supply 40}]}
      tables: {force_supply: {italy africa: {consumption: 250, released: 10, rail: 0}}}

- name: no-order-gives-force-supply-one
  rules: [supply-release]
  base: railways
  working: The East has no order, so it is fed before the Reich's order takes the rest.
  position:
    stocks: {germany berlin rail: 5000}
    supply: {germany berlin: 23, france paris: 5}
    units:
      home: {nation: germany, name: Home, place: berlin, equipment: "rifles: 1000"}
      border: {nation: germany, name: Border, place: breslau, equipment: "rifles: 2500"}
      garde: {nation: france, name: Garde, place: lille, equipment: "rifles: 1000"}
  turns:
    - orders:
        germany: [{distribute-supply: {theatre: reich, level: 50}, status: partly done, reason: Cut to force supply 20}]
        france: [{distribute-supply: {theatre: west, level: 5}, status: refused, rule: supply-rail-lift}]
      questions: []
      tables: {force_supply: {germany east: {level: 1, released: 3}, france west: {level: 1}}}

- name: starved-units-suffer-pestilence
  rules: [supply-release]
  base: railways
  position:
    units: {home: {nation: germany, name: Home, place: berlin, equipment: "rifles: 1000; tank: 100"}}
  turns:
    - questions: [{rule: supply-release, suggests: {losses: 2, readiness: 10}, answer: {losses: 5, readiness: 20}}]
      news: {germany: [lack force supply 1, 50 squads lost]}
      tables: {equipment_in_units: {germany rifles: 950, germany tank: 100}}

- name: units-stay-committed-until-withdrawn
  rules: [theatre-assignment]
  base: railways
  working: The links reach France's border, but nothing leads to Africa.
  position:
    stocks: {germany berlin rail: 100}
    supply: {germany berlin: 20}
    units:
      first: {nation: germany, name: First, place: berlin, equipment: "rifles: 1000"}
      spare: {nation: germany, name: Spare, place: berlin, service: reserve, equipment: "rifles: 1000"}
  turns:
    - orders:
        germany:
          - {commit-to-theatre: {units: [first], theatre: africa}, status: refused, reason: No way over land}
          - {commit-to-theatre: {units: [first, spare], theatre: west, position: "12,30"}, status: partly done, rule: peacetime-army-limit}
    - tables:
        units: {first: {committed: yes, theatre: west, position: "12,30"}, spare: {committed: no}}
        force_supply: {germany west: {level: 1}}
    - orders: {germany: [withdraw-from-theatre: {units: [first]}]}
      tables: {units: {first: {committed: no, theatre: reich}}, force_supply: {germany west: none}}

- name: replacements-are-carried-in-and-stay
  rules: [theatre-assignment, transport-capacity]
  base: railways
  working: Breslau's 5 tanks need no lift. 10 rail brings 90 / 3 = 30 more.
  position: {stocks: {germany berlin rail: 10, germany berlin tank: 50, germany breslau tank: 5}}
  turns:
    - orders:
        germany:
          - {send-replacements: {theatre: east, equipment: {tank: 40}}, status: partly done, rule: transport-capacity, reason: 35 of 40}
          - {send-replacements: {theatre: east, equipment: {rifles: 1}}, status: refused, reason: no more is in stock}
      tables: {replacements: {germany east tank: 35}}
    - orders:
        germany:
          - {return-replacements: {goods: germany east tank, count: 33, city: kiel}, status: partly done, reason: Cut to 30}
          - return-replacements: {goods: germany east tank, count: 3, city: breslau}
      tables: {replacements: {germany east tank: 2}, stocks: {germany kiel tank: 30, germany breslau tank: 3}}

- name: a-cut-railway-stops-funds-until-it-is-mended
  rules: [city-spending-limit, supply-rail-lift]
  base: railways
  position: {munitions_industry: {germany breslau: 100}}
  turns:
    - orders: {gm: [cut-railway: {link: berlin breslau}]}
      news: {everyone: [Railway from Berlin to Breslau is cut], germany: [brings funds to Breslau]}
      tables: {cities: {breslau: {cut_off: yes}, berlin: {cut_off: no}, oasis: {cut_off: no}}}
    - orders:
        germany: [{produce-supply: {city: breslau, units: 100}, status: refused, rule: city-spending-limit}]
        gm: [mend-railway: {link: berlin breslau}]
      tables: {cities: {breslau: {cut_off: no}}}

- name: the-gm-has-the-last-word-on-funds
  rules: [city-spending-limit]
  base: railways
  position: {links: {berlin breslau: {cut: yes}}}
  turns:
    - tables: {cities: {breslau: {cut_off: yes}}}
    - corrections: {cities: {breslau: {cut_off: no}, kiel: {cut_off: yes}}}
      tables: {cities: {breslau: {cut_off: no}, kiel: {cut_off: yes}}}

- name: at-war-funds-need-a-safe-sea-route
  rules: [city-spending-limit]
  base: railways
  position: {wars: {italy poland: {began: April 1939}}}
  turns:
    - questions: [{rule: city-spending-limit, facts: {Ports: Tripoli}, answer: {unsafe: [tripoli]}}]
      tables: {cities: {tripoli: {cut_off: yes}, oasis: {cut_off: yes}, rome: {cut_off: no}}}
    - orders: {gm: [rule-on-sea-route: {ports: [tripoli], safety: safe}]}
      tables: {sea_routes: {italy tripoli: {safe: yes}}}
      news: {italy: [Funds reach Oasis and Tripoli again]}

- name: a-beachhead-lives-on-the-supply-that-it-landed
  rules: [supply-release]
  base: railways
  working: 1,000 x 20 / 1,000. Lille is on a railway, but not one that the landing can use.
  position:
    wars: {germany france: {began: April 1939}}
    supply: {germany lille: 30, germany paris: 100}
    units: {marines: {nation: germany, name: Marines, place: lille, equipment: "rifles: 1000"}}
  turns:
    - orders:
        germany: [{distribute-supply: {theatre: west, level: 20}, notes: [20 from Lille]}]
      tables: {supply: {germany lille: 10, germany paris: 100}}

- name: a-landing-keeps-the-force-supply-that-it-set-out-with
  rules: [supply-release]
  base: sea
  position:
    cities: {bremen: {theatre: west}}
    stocks: {germany kiel shipping: 1000}
    supply: {germany kiel: 30}
    units: {marines: {nation: germany, name: Marines, place: kiel, equipment: "rifles: 1000"}}
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {shipping: 1000}, units: [marines], destination: bremen}
          - distribute-supply: {theatre: north, level: 20}
      tables:
        force_supply: {germany west: {level: 20, released: 0}}
        supply: {germany kiel: 10}
