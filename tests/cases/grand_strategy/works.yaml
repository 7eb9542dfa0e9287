# Roads, railways, airfields, forts and coastal batteries.

- name: coastal-battery-price
  rules: [coastal-battery-building, engineer-work-limits]
  base: engineers
  source: book
  working: 1,000 / 250 = 4. 5,000 / 100 = 50 days. A battery needs no supply.
  turns:
    - orders:
        germany:
          - engineer-work: {kind: battery, hexes: "9,9", city: kiel, units: [first]}
            cost: {EP: 4}
            notes: ["5,000 squad-days for 100 squads: 50 days", July 1939]
      questions: []
      tables:
        work_sites: [{left: 1850}]
        coastal_batteries: []
    - tables:
        coastal_batteries: [{nation: germany, place: kiel, hex: "9,9", amount: 1}]
        engineer_works: []
      news: {germany: [finished on day 19]}
      not_told: {france: ["9,9"]}

- name: a-hex-builds-one-battery-unit-at-a-time
  rules: [coastal-battery-building, morale-prices]
  base: engineers
  working: At morale 50, 1,000 / 200 = 5 EP a unit. Three units of 50 days end on day 150.
  position: {morale: {germany current: 50}}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: battery, hexes: "9,9", strength: 2, city: kiel, units: [first]}, cost: {EP: 10}}
          - engineer-work: {kind: battery, hexes: "9,9", city: kiel, units: [second]}
            cost: {EP: 5}
            notes: [waits 100 days, October 1939]
    - date: August 1939
      tables: {coastal_batteries: [{amount: 2}]}
    - tables: {coastal_batteries: [{amount: 3}]}

- name: road-before-railway
  rules: [road-building, railway-building]
  base: engineers
  working: Direct, 3 x 3. The road is 0.5 x 3 = 1.5, up to 2, and then the railway is 3 x 1.
  turns:
    - orders:
        germany:
          - engineer-work: {kind: road, hexes: "41,17", units: [first]}
            cost: {EP: 2}
            notes: ["1,500 squad-days"]
            uncertain: yes
      questions: [{rule: engineer-work-limits, about: "41,17", suggests: {ground: 1}, answer: {ground: 3}}]
      tables: {hex_surveys: {"germany 41,17": {ground: 3, road: road}}}
      not_told: {france: ["41,17"]}
    - orders:
        germany:
          - engineer-work: {kind: railway, hexes: "41,17", units: [railway]}
            cost: {EP: 3}
            notes: ["5,000 team-days"]
            uncertain: no
      questions: []
    - orders:
        germany:
          - {engineer-work: {kind: railway, hexes: "42,17", units: [railway]}, cost: {EP: 9}, notes: ["15,000 team-days"]}
          - {engineer-work: {kind: railway, hexes: "41,17", units: [railway]}, status: refused, reason: already has a railway}
      questions: [{rule: engineer-work-limits, answer: {ground: 3}}]

- name: road-across-open-ground
  rules: [road-building, engineer-work-limits]
  base: engineers
  working: 5 x 0.5 rounded up. 5 x 500 / 100.
  turns:
    - orders:
        germany:
          - engineer-work: {kind: road, hexes: "1,1; (2, 1) 3/1, hex 04 01 and 5x1", units: [first]}
            cost: {EP: 3}
            notes: [25 days]
      news: {germany: [finished on day 25]}
      tables:
        engineer_works: []
        finished_works: [{hex: "1,1"}, {hex: "2,1"}, {hex: "3,1"}, {hex: "4,1"}, {hex: "5,1", kind: road, usable: June 1939}]

- name: airfield-and-forts
  rules: [airfield-and-fort-building]
  base: engineers
  working: 2 x 2 EP and 2,000 x 2 / 100 days; then 3 x 1 x 2 EP and 3 x 1,000 x 2 / 100 days.
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: airfield, hexes: "41,17", units: [first]}, cost: {EP: 4}, notes: [40 days]}
          - engineer-work: {kind: fort, hexes: "41,17 n, north-east, SE", units: [first]}
            cost: {EP: 6}
            notes: [": 60 days", waits 40 days, September 1939]
      questions: [{rule: engineer-work-limits, answer: {ground: 2}}]
      tables: {finished_works: []}
    - tables: {finished_works: [{kind: airfield}, {kind: fort, side: N}]}
    - date: August 1939
      news: {germany: [finished on day 6]}
      tables: {finished_works: [{kind: airfield}, {side: N}, {side: NE}, {side: SE}]}
    - orders:
        germany:
          - {engineer-work: {kind: fort, hexes: "41,17 NE", units: [first]}, status: refused, reason: already built}

- name: each-work-counts-roads-rivers-and-mud-in-its-own-way
  rules: [road-building, railway-building, airfield-and-fort-building]
  base: engineers
  working: >
    Ground 3 with a river of 2: a road counts 5 and a fort 3. With a road too: an airfield counts 3
    and a fort 1. Improving counts 1, or 3 in mud of 2. A super river makes 3 x 3 EP into 90.
  position:
    hex_surveys:
      germany 1,1: {ground: 3, river: 2}
      germany 2,1: {ground: 3, river: 2, road: road}
      germany 3,1: {ground: 3, mud: 2, road: road, made: May 1939}
      germany 4,1: {river: 2, super_river: yes}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: road, hexes: "1,1", units: [first]}, cost: {EP: 3}, notes: ["2,500 squad-days"]}
          - {engineer-work: {kind: fort, hexes: "1,1 S", units: [first]}, cost: {EP: 3}}
          - {engineer-work: {kind: airfield, hexes: "2,1", units: [first]}, cost: {EP: 6}}
          - {engineer-work: {kind: fort, hexes: "2,1 S", units: [first]}, cost: {EP: 1}}
          - {engineer-work: {kind: improved-road, hexes: "2,1", units: [second]}, cost: {EP: 1}, notes: [500 squad-days]}
          - {engineer-work: {kind: improved-road, hexes: "3,1", units: [first]}, cost: {EP: 2}, notes: ["1,500 squad-days"]}
          - {engineer-work: {kind: railway, hexes: "4,1", units: [railway]}, cost: {EP: 90}, notes: ["15,000 team-days"]}
          - {engineer-work: {kind: railway, hexes: "1,1", units: [railway]}, cost: {EP: 15}, warnings: [once the road is finished]}
          - {engineer-work: {kind: improved-road, hexes: "5,1", units: [first]}, status: refused, reason: no road to improve}
          - {engineer-work: {kind: road, hexes: "2,1", units: [first]}, status: refused, reason: already has a road}
          - {engineer-work: {kind: road, hexes: "1,1", units: [second]}, status: refused, reason: already under way}
      tables: {hex_surveys: {"germany 2,1": {road: improved-road}}}
    - orders:
        germany:
          - {engineer-work: {kind: railway, hexes: "3,1", units: [railway]}, cost: {EP: 3}}
      questions:
        - rule: engineer-work-limits
          suggests: {ground: 3, mud: 2, road: road}
          answer: {ground: 3, road: road}

- name: super-rivers-that-take-longer-too
  rules: [road-building]
  base: engineers
  position:
    house_rules: {super_rivers_slow: yes}
    hex_surveys: {"germany 1,1": {super_river: yes}}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: road, hexes: "1,1", units: [first]}, cost: {EP: 5}, notes: ["5,000 squad-days"]}

- name: the-gm-is-asked-about-a-hex-once-for-all-nations
  rules: [airfield-and-fort-building]
  base: engineers
  position: {hex_surveys: {"france 41,17": {ground: 4}}}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: airfield, hexes: "41,17", units: [first]}, cost: {EP: 8}, uncertain: yes}
      questions: []
      not_told: {france: [Airfield]}

- name: only-so-many-squads-fit-a-hex
  rules: [engineer-work-limits]
  base: engineers
  working: 108 x 31.5 = 3,402 of 4,000. The second order in the hex waits for room.
  turns:
    - orders:
        germany:
          - engineer-work: {kind: fort, hexes: "1,1 N NE SE S", units: [first, divers]}
            status: partly done
            rule: engineer-work-limits
            reason: Only 108 of the 125 squads
          - {engineer-work: {kind: fort, hexes: "1,1 SW", units: [second]}, notes: [waits 38 days]}
      tables: {work_sites: [{side: S, left: 598}, {side: SW, left: 1000}]}

- name: work-stalls-below-twenty-supply
  rules: [engineer-work-limits]
  base: engineers
  turns:
    - orders:
        germany: [{engineer-work: {kind: road, hexes: "1,1; 2,1; 3,1", units: [first]}}]
        gm: [{enter-hex-supply: {builder: germany, hexes: "2,1", level: 19}}]
      news: {germany: [need 20 supply]}
      tables:
        finished_works: [{hex: "1,1"}]
        engineer_works: [{stalled: yes, due: July 1939}]
    - orders:
        gm: [{enter-hex-supply: {builder: germany, hexes: "2,1"}}]
      tables: {finished_works: [{hex: "1,1"}]}
    - orders:
        gm: [{enter-hex-supply: {builder: germany, hexes: "2,1", level: 20}}]
      news: {germany: [finished on day 10]}

- name: a-work-is-given-other-units-and-then-stopped
  rules: [engineer-work-limits]
  base: engineers
  working: 25 x 31.5 = 787.5 in May, and 3,150 in June, of 6 x 1,000.
  turns:
    - orders:
        germany: [{engineer-work: {kind: fort, hexes: "1,1 N NE SE S SW NW", units: [divers]}}]
      tables: {engineer_works: [{due: January 1940}]}
    - orders:
        germany:
          - reassign-work: {work: 1-germany-1, units: [first]}
            notes: [August 1939]
      tables: {work_sites: [{left: 62.5}, {left: 1000}, {left: 1000}]}
    - orders:
        germany: [{stop-work: {work: 1-germany-1}, cost: {}}]
      tables:
        engineer_works: []
        work_sites: []
        finished_works: [{side: N}, {side: NE}, {side: SE}]

- name: a-finished-way-links-its-cities
  rules: [road-building, railway-building]
  base: engineers
  turns:
    - orders:
        germany: [{engineer-work: {kind: road, hexes: "1,1", units: [first], start: berlin, end: kiel}}]
      questions:
        - {rule: engineer-work-limits, about: join Berlin and Kiel, answer: {joined: yes, hexes: 20}}
      tables: {links: [{start: berlin, end: kiel, kind: road, hexes: 20}]}
    - orders:
        germany: [{engineer-work: {kind: railway, hexes: "1,1", units: [railway], start: kiel, end: berlin}}]
      questions: [{rule: engineer-work-limits, suggests: {joined: yes, hexes: 20}}]
      tables: {links: [{start: berlin, end: kiel, kind: rail, hexes: 20}]}
      news: {everyone: [A railway now joins Kiel and Berlin]}

- name: engineer-work-that-cannot-be-done
  rules: [engineer-work-limits, peacetime-army-limit]
  base: engineers
  position:
    units: {second: {service: reserve}, divers: {theatre: south}}
    hex_surveys: {"germany 1,1": {ground: 9, super_river: yes}}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: road, hexes: Berlin, units: [first]}, rejected: {hexes: cannot be read}}
          - {engineer-work: {kind: road, hexes: "41,17; 42", units: [first]}, rejected: {hexes: “42” cannot be read}}
          - {engineer-work: {kind: road, hexes: "-1,4", units: [first]}, rejected: {hexes: cannot be read}}
          - {engineer-work: {kind: fort, hexes: "41,17 E", units: [first]}, rejected: {hexes: The sides are}}
          - {engineer-work: {kind: fort, hexes: "41,17", units: [first]}, rejected: {hexes: Forts need the sides}}
          - {engineer-work: {kind: road, units: [first]}, rejected: {hexes: Say where}}
          - {engineer-work: {kind: battery, hexes: "2,1", city: berlin, units: [first]}, rejected: {city: no port}}
          - {engineer-work: {kind: road, hexes: "2,1", start: kiel, units: [first]}, rejected: {end: two different cities}}
          - {engineer-work: {kind: railway, hexes: "2,1", units: [first]}, status: refused, reason: no rail repair teams}
          - {engineer-work: {kind: road, hexes: "2,1", units: [railway]}, status: refused, reason: no engineer}
          - {engineer-work: {kind: road, hexes: "2,1", units: [second]}, status: refused, rule: peacetime-army-limit}
          - {engineer-work: {kind: road, hexes: "2,1", units: [first, divers]}, status: refused, reason: not in the theatre}
          - {engineer-work: {kind: railway, hexes: "1,1", units: [railway]}, status: refused, reason: 270 needed}
      tables: {engineer_works: [], economy_points: {germany: 240}}

- name: engineers-build-on-their-force-supply
  rules: [engineer-work-limits]
  base: engineers
  position: {hex_surveys: {"germany 7,7": {}}}
  turns:
    - orders:
        germany:
          - engineer-work: {kind: road, hexes: "7,7", units: [first]}
          - distribute-supply: {theatre: west, level: 19}
      tables: {engineer_works: [{stalled: yes}], work_sites: [{left: 500}]}
    - orders:
        germany:
          - cancel: distribute-supply
          - distribute-supply: {theatre: west, level: 20}
      tables: {finished_works: [{hex: "7,7"}]}

- name: engineers-released-to-fight-lose-the-month
  rules: [engineer-work-limits, garrisoned-units]
  base: besieged
  turns:
    - orders:
        france: [{engineer-work: {kind: battery, hexes: "9,9", city: lille, units: [genie]}}]
      tables: {units: {genie: {duty: works}}}
    - stage: battles
      results: {west: "Code,Released\nF2,yes"}
      news: {france: [none of its engineers were at work]}
      tables: {work_sites: [{left: 5000}], engineer_works: [{due: August 1939}]}

- name: engineers-build-in-the-theatre-that-they-are-committed-to
  rules: [engineer-work-limits, road-building]
  base: engineers
  position: {units: {first: {theatre: south, committed: yes}}}
  turns:
    - orders:
        germany: [{engineer-work: {kind: road, hexes: "1,1", units: [railway, first]}, notes: [5 days]}]
      news: {germany: [finished on day 5]}

- name: reserve-engineers-start-when-they-are-called-up
  rules: [engineer-work-limits, mobilisation]
  base: engineers
  working: Two weeks of call-up, then 500 / 100 = 5 days.
  position: {units: {first: {service: reserve}}}
  turns:
    - declarations: [{by: germany, mobilise: {}}]
      orders:
        germany: [{engineer-work: {kind: road, hexes: "1,1", units: [first]}, notes: [waits 14 days]}]
      news: {germany: [finished on day 19]}

- name: works-of-different-kinds-share-a-hex
  rules: [engineer-work-limits]
  base: engineers
  working: 100 squads take 20 days on the airfield, and leave no room for the 100 of the fort.
  turns:
    - orders:
        germany:
          - engineer-work: {kind: airfield, hexes: "1,1", units: [first]}
          - {engineer-work: {kind: fort, hexes: "1,1 N", units: [second]}, notes: [waits 20 days]}

- name: works-are-lost-with-their-city
  rules: [engineer-work-limits, coastal-battery-building]
  base: engineers
  position: {wars: [{attacker: france, defender: germany, began: April 1939}]}
  turns:
    - orders:
        germany:
          - engineer-work: {kind: battery, hexes: "9,9", city: kiel, units: [first]}
          - engineer-work: {kind: airfield, hexes: "1,1; 2,1", units: [second]}
          - engineer-work: {kind: fort, hexes: "3,1 N", units: [divers]}
        gm: [city-taken: {city: kiel, captor: france, fell_in: 9}]
      questions:
        - {rule: capture-spoils}
        - {rule: engineer-work-limits, about: Airfield, facts: {Hexes to go: "2,1"}, suggests: {lost: yes}}
        - {rule: engineer-work-limits, about: Fortification, answer: {lost: no}}
      came_between: [germany, france]
      tables: {engineer_works: [{kind: fort}], coastal_batteries: []}
      news: {germany: ["Coastal battery at 9,9 is given up: Kiel has fallen"]}
