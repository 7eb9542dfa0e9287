- name: third-division-holds-the-city
  rules: [battle-size, location-capture, retreat]
  base: east
  working: 3 - 2 = 1 division unbeaten.
  position: &three-in-kiev
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
      pz2: {name: 2nd Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
      one: {name: First, nation: soviet-union, place: kiev, equipment: "t-34: 30"}
      two: {name: Second, nation: soviet-union, place: kiev, equipment: "t-34: 20"}
      three: {name: Third, nation: soviet-union, place: kiev, equipment: "t-34: 10; gun: 90"}
  turns:
    - orders:
        germany: &both-attack-kiev
          - road-move: {division: pz1, to: kiev}
          - road-move: {division: pz2, to: kiev}
      asked: {soviet-union: [the line-up is First and Second], germany: []}
    - stage: reveal
      briefed: {soviet-union: ["In reserve until next week: Third"], germany: [You face First and Second]}
    - stage: battles
      results: {kiev: {verdict: {winner: germany}}}
      asked: {soviet-union: []}
      tables:
        locations: {kiev: {nation: soviet-union}}
        forces: {one: {place: poltava}, two: {place: poltava}, three: {place: kiev}, pz1: {place: field-d}, pz2: {place: field-d}}
        fuel: {soviet-union: 47}
    - orders: {germany: *both-attack-kiev}
      news: {everyone: [1st Panzer and 2nd Panzer against Third]}

- name: the-owner-picks-the-line-up
  rules: [battle-size]
  base: east
  position: *three-in-kiev
  turns:
    - orders:
        germany: *both-attack-kiev
        soviet-union:
          - {line-up: {place: kiev, divisions: [one, two, three]}, rejected: {divisions: at most 2}}
          - {line-up: {place: poltava, divisions: [one]}, status: refused, reason: does not end its move}
          - {line-up: {place: kiev, divisions: [one, three]}}
      asked: {soviet-union: [the line-up is First and Third]}
    - stage: reveal
      orders: {soviet-union: [{line-up: {place: kiev, divisions: [two, three]}}]}
      briefed: {germany: [You face Third and Second]}

- name: an-attackers-reserve-goes-back-and-the-beaten-retreat
  rules: [battle-size, retreat]
  base: east-armies
  position:
    forces:
      pz2: {name: 2nd Panzer, nation: germany, place: field-a, equipment: "pz-iii: 45"}
      pz3: {name: 3rd Panzer, nation: germany, place: field-a, equipment: "pz-iii: 20"}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz2, to: minsk}
          - road-move: {division: pz3, to: minsk}
    - stage: reveal
    - stage: battles
      results: {minsk: {verdict: {winner: soviet-union}}}
      tables: {forces: {pz1: {place: warsaw}, pz2: {place: warsaw}, pz3: {place: field-a}, mech2: {place: minsk}}}

- name: an-attacker-whose-start-has-fallen-retreats
  rules: [location-capture, retreat]
  base: east-armies
  working: The draw would send 1st Panzer back to Field A, which has fallen. Field D leads to Warsaw.
  position:
    roads: {field-a field-b: {}, minsk field-d: {}}
    forces:
      raid: {name: Raiders, nation: soviet-union, place: field-b, equipment: "t-26: 20"}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{road-move: {division: raid, to: field-a}}]
    - stage: battles
      results: {field-a: {verdict: {winner: soviet-union}}, minsk: {verdict: {winner: neither}}}
      tables: {forces: {pz1: {place: warsaw}}}

- name: winner-repairs-and-captures
  rules: [repair-and-capture, capturable-types, battle-victory]
  base: east-armies
  working: 20% is 4 and 1.4; 5% is 2 and 0.6. Each is rounded to the nearest.
  turns:
    - &attack-minsk
      orders: {germany: [{road-move: {division: pz1, to: minsk}}]}
    - stage: battles
      results: &germany-wins-dearly
        minsk:
          verdict: {winner: germany}
          table: |
            Nation, Equipment, Lost
            Germany, Pz III, 20
            Germany, Pz IV, 7
            Soviet Union, T-34, 40
            Soviet Union, BT-7, 12
            Soviet Union, T-26, 30
      questions: []
      entries:
        repair-and-capture:
          equipment_in_units:
            germany pz-iii: {amount: 4, working: 20% of 20 lost}
            germany pz-iv: 1
            germany t-34: 2
            germany bt: 1
            germany t-26: 0
            soviet-union t-34: 0
      news: {everyone: [The Germans win the battle in Minsk, 2nd Mechanised is destroyed, The Germans take Minsk]}
      tables:
        forces: [{name: 1st Panzer, place: minsk, equipment: "pz-iii: 24; pz-iv: 6; t-34: 2; bt: 1"}]

- name: percentages-may-be-rounded-down
  rules: [repair-and-capture]
  base: east-armies
  position:
    house_rules: {round_down: yes}
  turns:
    - *attack-minsk
    - stage: battles
      results: *germany-wins-dearly
      tables:
        forces: [{equipment: "pz-iii: 24; pz-iv: 6; t-34: 2"}]

- name: repairs-are-rounded-for-the-whole-side
  rules: [repair-and-capture, capturable-types]
  base: east-armies
  working: >-
    20% of 2 + 2 is 0.8, so 1, though each division's 0.4 would be none. Guns are not repaired. 5% of
    the 10 Pz III that the Soviets had captured is 0.5, so 1. 80 - 4 + 1 + 1 = 78.
  position:
    forces:
      mech2: {equipment: "t-34: 40; pz-iii: 10"}
      pz2: {name: 2nd Panzer, nation: germany, place: field-a, equipment: "pz-iii: 40; pak: 10", code: G2}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz2, to: minsk}
    - stage: battles
      results:
        minsk:
          verdict: {winner: germany}
          table: |
            Code, Equipment, Lost
            G1, Pz III, 2
            G2, Pz III, 2
            G2, PaK 36, 10
            S2, Pz III, 10
      tables:
        equipment_in_units: {germany pz-iii: 78, germany pak: 0, soviet-union pz-iii: 0}

- name: the-books-list-decides-what-is-capturable
  rules: [capturable-types]
  base: east
  position:
    unit_types:
      kv-2: {name: KV-2, nation: soviet-union, kind: heavy}
      late: {name: T-34/85, nation: soviet-union, kind: medium}
      isu: {name: ISU-152, nation: soviet-union, kind: heavy}
      sherman: {name: M4 Sherman, nation: soviet-union, kind: medium}
      czech: {name: Pz 38(t), nation: germany, kind: light}
      tiger: {name: Tiger I, nation: germany, kind: heavy}
      prize: {name: Tiger II, nation: germany, kind: heavy, capturable: yes}
  opening:
    unit_types:
      kv-1: {capturable: yes}
      kv-2: {capturable: no}
      late: {capturable: yes}
      isu: {capturable: no}
      sherman: {capturable: yes}
      czech: {capturable: yes}
      pz-ii: {capturable: no}
      tiger: {capturable: no}
      prize: {capturable: yes}

- name: a-garrison-that-wins-keeps-its-spoils-as-a-shipment
  rules: [repair-and-capture, default-garrison]
  base: east-armies
  working: 5% of 30 is 1.5, so 2.
  position:
    forces: {mech2: none}
  turns:
    - *attack-minsk
    - stage: battles
      results:
        minsk: {verdict: {winner: soviet-union}, table: "Code, Equipment, Lost\nG1, Pz III, 30"}
      tables:
        forces:
          - {name: 1st Panzer, place: warsaw, equipment: "pz-iii: 10; pz-iv: 12"}
          - {nation: soviet-union, kind: shipment, place: minsk, equipment: "pz-iii: 2", captured: yes}

- name: a-draw-sends-the-attacker-back
  rules: [battle-victory]
  base: east-armies
  turns:
    - *attack-minsk
    - stage: battles
      results:
        minsk: {verdict: {winner: neither}, table: "Code, Equipment, Lost\nG1, Pz III, 20\nS2, T-34, 20"}
      questions: [{rule: battle-victory, facts: {Result: drawn}, suggests: {winner: neither}}]
      tables:
        forces:
          pz1: {place: field-a, equipment: "pz-iii: 20; pz-iv: 12"}
          mech2: {place: minsk, equipment: "t-34: 20; bt: 12; t-26: 30"}

- name: the-gm-awards-an-unplayed-battle
  rules: [battle-victory]
  base: east-armies
  turns:
    - *attack-minsk
    - stage: battles
      questions: [{rule: battle-victory, facts: {Result: None has been accepted}, answer: {winner: germany}}]
      tables: {locations: {minsk: {nation: germany}}, forces: {mech2: {place: smolensk}}}

- name: a-choice-of-retreat-is-put-to-the-owner
  rules: [retreat]
  base: east-armies
  working: Kiev is next door and Smolensk is beyond a field. Poltava lies beyond a city.
  position: &two-ways-out
    roads: {minsk kiev: {}}
  turns:
    - *attack-minsk
    - &minsk-falls
      stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      asked: {soviet-union: [Does it go to Kiev or Smolensk, "the nearest, Kiev"]}
    - stage: retreats
      orders:
        soviet-union:
          - {retreat: {division: mech2, cities: [field-b]}, rejected: {cities: ends in a city}}
          - {retreat: {division: mech2, cities: [poltava]}, rejected: {cities: only to Kiev or Smolensk}}
          - {retreat: {division: mech2, cities: [smolensk]}, cost: {}}
      tables: {forces: {mech2: {place: smolensk}}}

- name: a-silent-retreat-goes-to-the-nearest
  rules: [retreat]
  base: east-armies
  position: *two-ways-out
  turns:
    - *attack-minsk
    - *minsk-falls
    - stage: retreats
      tables: {forces: {mech2: {place: kiev}}}

- name: a-retreat-ordered-beforehand-asks-nothing
  rules: [retreat]
  base: east-armies
  position: *two-ways-out
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{retreat: {division: mech2, cities: [moscow, smolensk, kiev]}}]
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      asked: {soviet-union: []}
      tables: {forces: {mech2: {place: smolensk}}}

- name: no-retreat-once-the-way-out-has-fallen
  rules: [retreat, capturable-types]
  base: east-armies
  working: Smolensk falls in the same week. 50% of 40 and of 12.
  position: &smolensk-attacked-too
    roads: {field-d smolensk: {}}
    forces:
      pz2: {name: 2nd Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
  turns:
    - &attack-minsk-and-smolensk
      orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz2, to: smolensk}
    - stage: battles
      results: &both-fall {minsk: {verdict: {winner: germany}}, smolensk: {verdict: {winner: germany}}}
      news: {everyone: [2nd Mechanised has no retreat from Minsk]}
      tables:
        forces:
          - {name: 1st Panzer, equipment: "pz-iii: 40; pz-iv: 12; t-34: 20; bt: 6"}
          - {name: 2nd Panzer, equipment: "pz-iii: 40"}

- name: a-retreat-may-end-in-a-field
  rules: [retreat, supply-line]
  base: east-armies
  position:
    house_rules: {retreat_to_fields: yes}
    roads: {field-d smolensk: {}}
    forces:
      pz2: {name: 2nd Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
  turns:
    - *attack-minsk-and-smolensk
    - stage: battles
      results: *both-fall
      tables: {forces: {mech2: {place: field-b, cut_off: 22 June 1941}}}

- name: a-field-with-no-garrison-is-taken-unopposed
  rules: [default-garrison, location-capture]
  base: east-armies
  position:
    house_rules: {garrisons_in_fields: no}
    locations: {minsk: {nation: germany}}
    forces: {mech2: none, pz1: {place: minsk}}
  turns:
    - orders: {germany: [{road-move: {division: pz1, to: field-b}}]}
      tables: {locations: {field-b: {nation: germany}}, battles: []}

- name: moscow-defended-then-lost
  rules: [moscow-defence, default-garrison, location-capture]
  base: east-armies
  working: Half of 2, 2, 8, 4, 1 is 1, 1, 4, 2, 0.5, and halves round up.
  position:
    locations: {minsk: {nation: germany}, field-b: {nation: germany}, smolensk: {nation: germany}, field-c: {nation: germany}, vyazma: {nation: germany}}
    forces: {pz1: {place: vyazma}, mech2: {place: moscow}}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: moscow}}]
        soviet-union: [{retreat: {division: mech2, cities: [gorky]}}]
      briefed:
        soviet-union:
          - 2nd Mechanised [S2]
          - 15 heavy AA, 10 light AA, 25 anti-tank guns, 96 soldiers, tank traps, minefields, pillboxes and air support
    - stage: battles
      results: {moscow: {verdict: {winner: germany}}}
      tables: {locations: {moscow: {nation: germany}}}
    - orders:
        germany: [{road-move: {division: pz1, to: kharkov}}]
        soviet-union: [{road-move: {division: mech2, to: moscow}}]
      tables:
        briefings:
          2-kharkov-germany-soviet-union-01:
            text: >-
              The garrison of Kharkov has 1 heavy AA, 1 light AA, 4 anti-tank guns, 2 rifle transports and
              1 BA-10. It is weakened by the fall of Moscow.
          2-moscow-germany-soviet-union-01:
            text: The garrison of Moscow has 2 heavy AA, 2 light AA, 8 anti-tank guns, 4 rifle transports and 3 bikes.

- name: shipment-caught
  rules: [shipment-intercepted]
  base: east-armies
  working: 20% of 30.
  position: &lot-in-minsk
    forces:
      mech2: none
      lot: {name: Lot, nation: soviet-union, place: minsk, equipment: "t-34: 30; t-26: 10", kind: shipment}
  turns:
    - *attack-minsk
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      tables: &six-taken
        forces:
          pz1: {equipment: "pz-iii: 40; pz-iv: 12; t-34: 6"}
          lot: {place: smolensk, equipment: "t-34: 24; t-26: 10"}

- name: a-garrison-does-not-protect-a-shipment
  rules: [shipment-intercepted]
  base: east-armies
  position: *lot-in-minsk
  turns:
    - *attack-minsk
    - stage: battles
      results: {minsk: {verdict: {winner: soviet-union}}}
      tables: *six-taken

- name: shipment-caught-surrounded
  rules: [shipment-intercepted]
  base: east-armies
  working: Smolensk can be reached but has no supply. 100% of 30, and the T-26 are destroyed.
  position:
    locations: {field-c: {nation: germany}}
    forces:
      mech2: none
      lot: {name: Lot, nation: soviet-union, place: minsk, equipment: "t-34: 30; t-26: 10", kind: shipment}
  turns:
    - *attack-minsk
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      tables:
        forces: [{name: 1st Panzer, equipment: "pz-iii: 40; pz-iv: 12; t-34: 30"}]

- name: a-division-protects-a-shipment-until-the-city-falls
  rules: [shipment-intercepted]
  base: east-armies
  working: Kiev and Poltava are equally near, so the GM picks, and is asked again after a slip.
  position:
    roads: {minsk kiev: {}, minsk poltava: {}}
    forces:
      lot: {name: Lot, nation: soviet-union, place: minsk, equipment: "t-34: 30", kind: shipment}
  turns:
    - *attack-minsk
    - stage: battles
      results: {minsk: {verdict: {winner: neither}}}
      tables: {forces: {lot: {place: minsk, equipment: "t-34: 30"}}}
    - *attack-minsk
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      questions:
        - {rule: shipment-intercepted, facts: {Equally near: Kiev and Poltava}, answer: {place: warsaw}}
        - {rule: shipment-intercepted, about: Warsaw is not among the nearest, answer: {place: poltava}}
      tables: {forces: {lot: {place: poltava, equipment: "t-34: 24"}}}

- name: each-beaten-division-has-its-own-ways-out
  rules: [retreat]
  base: east-armies
  working: Smolensk is open to the division in Minsk, but not to the one in Kharkov.
  position:
    roads: {minsk kiev: {}, field-d kharkov: {}}
    forces:
      pz2: {name: 2nd Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
      south: {name: Southern, nation: soviet-union, place: kharkov, equipment: "t-34: 10"}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz2, to: kharkov}
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}, kharkov: {verdict: {winner: germany}}}
    - stage: retreats
      orders:
        soviet-union:
          - retreat: {division: south, cities: [smolensk]}
            status: refused
            reason: can reach only Maikop, Moscow or Poltava
          - retreat: {division: south, cities: [smolensk, moscow]}
      tables: {forces: {south: {place: moscow}, mech2: {place: kiev}}}
