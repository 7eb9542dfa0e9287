- name: surrender-in-the-fourth-week
  rules: [supply-line, surrounded-surrender, capturable-types]
  base: east-armies
  source: book
  start: 20 July 1941
  working: Turn 6 is week 1, so turn 9 is week 4. 50% of each capturable type.
  position:
    roads: {field-a field-b: {}}
    forces: {mech2: {equipment: "t-34: 20; kv-1: 6; t-26: 10"}}
  turns:
    - orders: {germany: [{road-move: {division: pz1, to: field-b}}]}
    - stage: battles
      results: {field-b: {verdict: {winner: germany}}}
      news: {everyone: [2nd Mechanised is surrounded in Minsk, the week of 17 August 1941]}
    - orders:
        soviet-union:
          - &stuck {road-move: {division: mech2, to: field-a}, status: refused, rule: supply-line}
          - {train: {force: mech2, to: smolensk}, status: refused, rule: supply-line}
    - date: 10 August 1941
      tables: {forces: {mech2: {place: minsk, cut_off: 20 July 1941}}}
    - orders: {soviet-union: [*stuck]}
      entries:
        surrounded-surrender: {equipment_in_units: {germany t-34: 10, germany kv-1: 3, soviet-union t-26: -10}}
      tables:
        forces: [{name: 1st Panzer, equipment: "pz-iii: 40; pz-iv: 12; t-34: 10; kv-1: 3"}]

- name: relief-in-the-fourth-week-saves-it
  rules: [supply-line, surrounded-surrender]
  base: east-armies
  start: 17 August 1941
  position:
    locations: {field-b: {nation: germany}}
    forces:
      mech2: {cut_off: 20 July 1941}
      relief: {name: Relief, nation: soviet-union, place: smolensk, equipment: "t-34: 40"}
  turns:
    - orders: {soviet-union: [{road-move: {division: relief, to: field-b}}]}
    - stage: battles
      results: {field-b: {verdict: {winner: soviet-union}}}
      news: {everyone: [2nd Mechanised is in supply again]}
      tables: {forces: {mech2: {place: minsk, cut_off: ""}}}

- name: a-railway-alone-carries-supply
  rules: [supply-line]
  base: east-armies
  working: Minsk is joined to Kiev by rail only. The Germans in Field B have no such link.
  position:
    locations: {field-b: {nation: germany}}
    railways: {minsk kiev: {}}
    forces: {pz1: {place: field-b}}
    german_deliveries: [{due: 22 June 1941, equipment: "pz-iii: 30"}]
  turns:
    - orders:
        germany: [{refit: {division: pz1}, status: refused, rule: supply-line}]
        soviet-union: [{road-move: {division: mech2, to: field-b}}]
      briefed: {germany: [You defend Field B, 1st Panzer]}

- name: the-gm-settles-who-takes-a-surrender
  rules: [surrounded-surrender]
  base: east-armies
  start: 17 August 1941
  position:
    locations: {field-b: {nation: germany}}
    roads: {field-a field-b: {}}
    forces:
      mech2: {cut_off: 20 July 1941}
      pz2: {name: 2nd Panzer, nation: germany, place: field-b, equipment: "pz-iii: 40"}
  turns:
    - questions: [{rule: surrounded-surrender, suggests: {place: field-a}, answer: {place: field-b}}]
      tables: {forces: {pz2: {equipment: "pz-iii: 40; t-34: 20; bt: 6"}}}

- name: factory-moves-east
  rules: [factory-relocation]
  base: east
  start: 27 July 1941
  working: 20 x (6 - 4) / (8 - 4) = 10. It works again in 6 + 13 = 19.
  position:
    factories:
      tanks: {name: Kharkov Works, place: kharkov}
      other: {name: Gorky Works, place: gorky}
    production: [{factory: tanks, due: 13 July 1941, every: 4, equipment: "t-34: 20"}]
  turns:
    - orders:
        soviet-union:
          - {relocate-factory: {factory: tanks, site: gorky}, rejected: {site: not on the Stavka list. Choose Urals}}
          - {relocate-factory: {factory: tanks, site: urals}, cost: {}}
          - {relocate-factory: {factory: tanks, site: urals}, status: refused, reason: earlier line}
        germany:
          - {relocate-factory: {factory: tanks, site: urals}, rejected: {factory: Only the Soviets}}
      tables:
        factories: {tanks: {place: urals, works_from: 26 October 1941}}
        forces: [{kind: shipment, place: gorky, equipment: "t-34: 10"}]
        expected_deliveries: []
    - orders:
        soviet-union: [{train: {force: Gorky shipment of 27 July 1941, to: moscow}}]
    - date: 26 October 1941
      tables: {equipment_in_units: {soviet-union t-34: 10}}
    - tables:
        forces: [{place: moscow, equipment: "t-34: 10"}, {place: urals, equipment: "t-34: 20"}]

- name: a-factory-moved-in-its-delivery-week
  rules: [factory-relocation]
  base: east
  start: 10 August 1941
  working: All 4 of the 4 weeks' output is built. Two factories are equally near.
  position:
    factories:
      tanks: {name: Kharkov Works, place: kharkov}
      one: {name: Poltava Works, place: poltava}
      two: {name: Moscow Works, place: moscow}
    production: [{factory: tanks, due: 13 July 1941, every: 4, equipment: "t-34: 20"}]
  turns:
    - orders: {soviet-union: [{relocate-factory: {factory: tanks, site: urals}}]}
      questions: [{rule: factory-relocation, facts: {Equally near: Moscow and Poltava}, answer: {place: poltava}}]
      tables:
        forces: [{place: poltava, equipment: "t-34: 20"}]

- name: factory-and-air-base-lost
  rules: [factory-capture, air-base-overrun]
  base: east-armies
  start: 7 September 1941
  working: 12 + 4 = 16; 40% of 10.
  position: &works-in-minsk
    factories: {tanks: {name: Minsk Works, place: minsk}}
    production: [{factory: tanks, due: 22 June 1941, every: 1, equipment: "t-34: 10"}]
    forces:
      mech2: none
      air: {name: 1st Air, nation: soviet-union, place: minsk, equipment: "i-16: 10", kind: air}
  turns:
    - orders: {germany: [{road-move: {division: pz1, to: minsk}}]}
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      entries: {air-base-overrun: {equipment_in_units: {soviet-union i-16: -10}}}
      tables:
        forces: [{name: 1st Panzer}]
        expected_deliveries:
          - {nation: germany, due: 5 October 1941, equipment: "t-34: 4"}
          - {nation: germany, due: 12 October 1941}
    - date: 28 September 1941
      tables: {forces: [{name: 1st Panzer}]}
    - entries: {factory-capture: {equipment_in_units: {germany t-34: 4}}}
    - tables:
        forces: [{name: 1st Panzer}, {nation: germany, place: minsk, equipment: "t-34: 8"}]

- name: too-late-to-move-a-factory
  rules: [factory-relocation, factory-capture]
  base: east-armies
  position: *works-in-minsk
  turns:
    - &attack-and-relocate
      orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{relocate-factory: {factory: tanks, site: urals}}]
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      news: {soviet-union: ["could not be moved, since Minsk has fallen"]}
      tables: {factories: {tanks: {nation: germany, place: minsk}}}

- name: a-factory-gets-away-if-its-city-holds
  rules: [factory-relocation, air-base-overrun]
  base: east-armies
  position: *works-in-minsk
  turns:
    - *attack-and-relocate
    - stage: battles
      results: {minsk: {verdict: {winner: soviet-union}}}
      tables: {factories: {tanks: {nation: soviet-union, place: urals}}, forces: {air: {place: minsk}}}

- name: a-retaken-factory-stays-at-40-per-cent
  rules: [factory-capture]
  base: east-armies
  position:
    locations: {minsk: {nation: germany}}
    factories: {tanks: {name: Minsk Works, place: minsk, nation: germany}}
    production: [{factory: tanks, due: 22 June 1941, every: 1, equipment: "t-34: 10"}]
    forces: {mech2: {place: field-b}}
  turns:
    - &retake-minsk
      orders: {soviet-union: [{road-move: {division: mech2, to: minsk}}]}
    - &minsk-is-retaken
      stage: battles
      results: {minsk: {verdict: {winner: soviet-union}}}
    - date: 20 July 1941
      tables: {equipment_in_units: {soviet-union t-34: 44, germany t-34: 0}}

- name: a-retaken-factory-may-recover
  rules: [factory-capture]
  base: east-armies
  position:
    house_rules: {retaken_factories_recover: yes}
    locations: {minsk: {nation: germany}}
    factories: {tanks: {name: Minsk Works, place: minsk, nation: germany}}
    production: [{factory: tanks, due: 22 June 1941, every: 1, equipment: "t-34: 10"}]
    forces: {mech2: {place: field-b}}
  turns:
    - *retake-minsk
    - *minsk-is-retaken
    - date: 20 July 1941
      tables: {equipment_in_units: {soviet-union t-34: 50}}

- name: aid-through-persia
  rules: [lend-lease, schedule-horizon]
  base: east
  start: 28 September 1941
  working: 22 - 4 = 18, which opens as turn 17 is published; 22 + 4 = 26.
  position:
    locations: {archangel: {nation: germany}}
    lend_lease: [{due: 16 November 1941, equipment: "matilda: 20"}]
  turns:
    - date: 5 October 1941
      not_told: {soviet-union: [Matilda]}
    - not_told: {germany: [Matilda]}
      tables:
        expected_deliveries: [{nation: soviet-union, due: 14 December 1941, place: grozny, equipment: "matilda: 20"}]
    - date: 16 November 1941
      not_told: {germany: [Matilda]}
      news: {soviet-union: [will come through Persia on 14 December 1941]}
    - date: 7 December 1941
      tables: {forces: []}
    - entries: {lend-lease: {equipment_in_units: {soviet-union matilda: 20}}}
      not_told: {germany: [Matilda]}
      tables:
        forces: [{kind: shipment, place: grozny, equipment: "matilda: 20"}]
        expected_deliveries: []

- name: aid-waits-for-a-way-in
  rules: [lend-lease]
  base: east
  position:
    lend_lease: [{due: 22 June 1941, every: 1, last: 29 June 1941, equipment: "matilda: 20"}]
  turns:
    - tables: {forces: [{place: archangel, equipment: "matilda: 20"}]}
    - corrections:
        forces: {Archangel shipment of 22 June 1941: {place: moscow}}
        locations: {archangel: {nation: germany}, grozny: {nation: germany}}
    - wait: 5
      tables: {forces: [{place: moscow}]}
    - corrections: {locations: {archangel: {nation: soviet-union}}}
      tables: {forces: [{place: moscow}, {place: archangel, equipment: "matilda: 20"}]}

- name: each-side-sees-four-weeks-of-its-own-schedule
  rules: [schedule-horizon, reinforcement-delivery]
  base: east
  position:
    german_deliveries: [{due: 20 July 1941, every: 1, equipment: "pz-iii: 10"}]
    new_divisions:
      - {name: 5th Shock Army, nation: soviet-union, kind: army, place: minsk, due: 29 June 1941, equipment: "t-34: 20"}
      - {name: 2nd Panzer, nation: germany, place: minsk, due: 29 June 1941, equipment: "pz-iv: 50"}
  opening:
    expected_deliveries:
      - {nation: germany, due: 20 July 1941, place: warsaw}
      - {nation: germany, due: 29 June 1941}
      - {nation: soviet-union, due: 29 June 1941, place: minsk}
  turns:
    - not_told: {germany: [Shock, T-34, due 3 August], soviet-union: [2nd Panzer, Pz III]}
    - news: {everyone: ["in Minsk: 5th Shock Army", "in Warsaw: 2nd Panzer"]}
      not_told: {germany: [T-34], soviet-union: [Pz IV]}
    - date: 20 July 1941
      tables:
        forces:
          - {name: 5th Shock Army, kind: army, formed: 29 June 1941}
          - {name: 2nd Panzer, place: warsaw, equipment: "pz-iv: 50"}
          - {kind: shipment, place: warsaw, equipment: "pz-iii: 10"}

- name: a-change-of-schedule-is-shown-to-its-side-alone
  rules: [schedule-horizon]
  base: east-armies
  turns:
    - orders: {germany: [{road-move: {division: pz1, to: minsk}}]}
    - stage: battles
      corrections:
        lend_lease: {1941-07-20: {equipment: "matilda: 7"}}
      not_told: {germany: [Matilda, Lend lease]}
      tables: {expected_deliveries: [{nation: soviet-union, equipment: "matilda: 7"}]}

- name: soviet-victory-waits-for-january
  rules: [campaign-victory, weekly-calendar]
  base: east
  start: 21 December 1941
  working: Turn 28 is 28 December 1941, and turn 29 is 4 January 1942.
  position: &no-german-inside
    locations: {field-a: {abroad: yes}, field-d: {abroad: yes}}
  turns:
    - questions: []
    - questions: []
    - date: 4 January 1942
      questions: [{rule: campaign-victory, about: The Soviet Union wins, answer: {end: yes}}]
      campaign_ends: yes

- name: the-gm-may-play-on
  rules: [campaign-victory]
  base: east
  start: 4 January 1942
  position: *no-german-inside
  turns:
    - questions: [{rule: campaign-victory, answer: {end: no}}]
    - corrections: {locations: {field-b: {nation: germany}}}
      questions: []

- name: germany-needs-every-city-and-no-field
  rules: [campaign-victory]
  base: east-armies
  position:
    locations: {minsk: {nation: germany}, smolensk: {nation: germany}, vyazma: {nation: germany}, moscow: {nation: germany}, gorky: {nation: germany}, archangel: {nation: germany}, kiev: {nation: germany}, poltava: {nation: germany}, kharkov: {nation: germany}, maikop: {nation: germany}, grozny: {nation: germany}}
    roads: {warsaw gorky: {}}
    forces: {mech2: none, pz1: {place: gorky}}
  turns:
    - questions: []
    - orders: {germany: [{road-move: {division: pz1, to: urals}}]}
    - stage: battles
      results: {urals: {verdict: {winner: germany}}}
      news: {everyone: [Germany wins]}
      campaign_ends: yes

- name: a-last-turn-ends-it-with-no-winner
  rules: [campaign-victory]
  base: east
  position:
    house_rules: {last_turn: 2}
  turns:
    - questions: []
    - news: {everyone: [Neither side wins]}
      campaign_ends: yes
