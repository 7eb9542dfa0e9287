- name: train-to-the-third-city
  rules: [train-route, train-load, air-movement]
  base: east
  working: 10 + 20 + 10 + 10 = 50. From Minsk, Moscow is the third city and Gorky the fourth.
  position:
    forces:
      one: {name: First, nation: soviet-union, place: minsk, equipment: "t-26: 20; t-34: 20; kv-1: 5; gun: 20"}
      two: {name: Second, nation: soviet-union, place: minsk, equipment: "t-34: 20"}
      three: {name: Third, nation: soviet-union, place: minsk, equipment: "t-34: 20"}
      air: {name: 1st Air, nation: soviet-union, place: minsk, equipment: "i-16: 200", kind: air}
  turns:
    - orders:
        soviet-union:
          - train: {force: one, to: moscow}
            cost: {fuel: 1}
            notes: ["Minsk – Field B – Smolensk – Field C – Vyazma – Moscow, with a load of 50 on 1 train"]
          - train: {force: two, to: gorky}
            status: refused
            rule: train-route
            reason: This week it can go as far as Moscow
          - {train: {force: three, to: field-b}, rejected: {to: nobody gets off}}
          - {train: {force: air, to: smolensk}, cost: {fuel: 1}, rule: air-movement, notes: [flies nothing]}
      tables:
        forces: {one: {place: moscow}, two: {place: minsk}, three: {place: minsk}, air: {place: smolensk}}
        fuel: {soviet-union: 45}

- name: a-train-is-refused-where-its-line-fails
  rules: [train-route]
  base: east
  position:
    locations:
      field-c: {nation: germany}
      tula: {name: Tula, nation: soviet-union}
    roads: {moscow tula: {}, smolensk moscow: {}}
    forces:
      one: {name: First, nation: soviet-union, place: gorky, equipment: "t-34: 20"}
      two: {name: Second, nation: soviet-union, place: field-e, equipment: "t-34: 20"}
      three: {name: Third, nation: soviet-union, place: tula, equipment: "t-34: 20"}
  turns:
    - orders:
        soviet-union:
          - train: {force: one, to: smolensk}
            status: refused
            reason: The line is cut at Field C, which the Germans hold. The train can go as far as Vyazma
          - {train: {force: one, to: tula}, rejected: {to: No railway runs through Tula}}
          - {train: {force: one, to: gorky}, status: refused, reason: in Gorky already}
          - {train: {force: one, to: vyazma, via: urals}, status: refused, reason: without turning back}
          - {train: {force: one, to: moscow, units: {t-34: 5}}, rejected: {units: None of your shipments has the T-34}}
          - {train: {force: two, to: poltava}, status: refused, reason: boarded in a city}
          - {train: {force: three, to: moscow}, status: refused, reason: No railway runs through Tula}
      tables: {fuel: {soviet-union: 47}}

- name: a-train-by-way-of-another-city
  rules: [train-route]
  base: east
  position:
    railways: {smolensk kharkov: {}}
    forces:
      one: {name: First, nation: soviet-union, place: moscow, equipment: "t-34: 20"}
      two: {name: Second, nation: soviet-union, place: moscow, equipment: "t-34: 20"}
  turns:
    - orders:
        soviet-union:
          - {train: {force: one, to: minsk}, notes: [Moscow – Kharkov – Smolensk – Field B – Minsk]}
          - {train: {force: two, to: minsk, via: field-c}, notes: [Moscow – Vyazma – Field C – Smolensk]}

- name: boarding-in-a-field-at-a-flat-fare
  rules: [train-route, train-load]
  base: east
  position:
    house_rules: {board_in_fields: yes, flat_train_cost: yes}
    forces:
      one: {name: First, nation: soviet-union, place: field-b, equipment: "kv-1: 100"}
  turns:
    - orders:
        soviet-union: [{train: {force: one, to: moscow}, cost: {fuel: 1}}]
      tables: {forces: {one: {place: moscow}}}

- name: one-train-two-drops
  rules: [shared-train, train-load, reinforcement-delivery]
  base: east
  start: 6 July 1941
  working: 30 + 10 x 2 = 50, on one route.
  position:
    factories: {works: {name: Gorky Works, place: gorky}}
    production: [{factory: works, due: 6 July 1941, equipment: "t-34: 30; kv-1: 10"}]
    forces:
      one: {name: First, nation: soviet-union, place: moscow, equipment: "t-34: 40"}
      two: {name: Second, nation: soviet-union, place: smolensk, equipment: "t-34: 40"}
  turns:
    - news: {soviet-union: ["Delivered in Gorky by Gorky Works: 10 x KV-1 and 30 x T-34"]}
      not_told: {germany: [T-34]}
    - orders:
        soviet-union:
          - reinforcement-train: {shipment: Gorky shipment of 6 July 1941, division: one, units: {t-34: 30}}
            cost: {fuel: 1}
          - reinforcement-train: {shipment: Gorky shipment of 6 July 1941, division: two, units: {kv-1: 10}}
            cost: {}
            notes: [a load of 50 on 1 train]
      entries: {fuel-spending: {fuel: {soviet-union: -1}}}
      tables:
        forces:
          - {name: First, equipment: "t-34: 70"}
          - {name: Second, equipment: "t-34: 40; kv-1: 10"}
      not_told: {germany: [KV-1]}

- name: drops-must-lie-on-one-route
  rules: [shared-train, train-load, division-size-cap]
  base: east
  working: >-
    The far drop comes first and the near one is on its way. The third takes the load from 40 to 70,
    and so a second train. Of its 30, only 10 fit.
  position:
    forces:
      lot: {name: Lot, nation: soviet-union, place: gorky, equipment: "t-34: 90; i-16: 5", kind: shipment}
      far: {name: Far, nation: soviet-union, place: smolensk, equipment: "t-34: 40"}
      near: {name: Near, nation: soviet-union, place: moscow, equipment: "t-34: 40"}
      full: {name: Full, nation: soviet-union, place: vyazma, equipment: "t-34: 90"}
      aside: {name: Aside, nation: soviet-union, place: kharkov, equipment: "t-34: 40"}
      field: {name: Afield, nation: soviet-union, place: field-c, equipment: "t-34: 40"}
  turns:
    - orders:
        soviet-union:
          - {reinforcement-train: {shipment: lot, division: far, units: {t-34: 20}}, cost: {fuel: 1}}
          - {reinforcement-train: {shipment: lot, division: near, units: {t-34: 20}}, cost: {}}
          - {reinforcement-train: {shipment: lot, division: aside, units: {t-34: 5}}, status: refused, rule: shared-train, reason: off its route}
          - {reinforcement-train: {shipment: lot, division: field}, status: refused, reason: nobody gets off}
          - {reinforcement-train: {shipment: lot, division: full, units: {t-34: 51}}, status: refused, reason: has only 5 x I-16 and 50 x T-34}
          - {reinforcement-train: {shipment: lot, division: full, units: {i-16: 5}}, status: refused, reason: no use for the I-16}
          - reinforcement-train: {shipment: lot, division: full, units: {t-34: 30}}
            status: partly done
            rule: division-size-cap
            reason: 20 x T-34 will stay as a shipment
            cost: {fuel: 1}
      tables:
        forces:
          - {name: Lot, place: gorky, equipment: "t-34: 20; i-16: 5"}
          - {name: Far, equipment: "t-34: 60"}
          - {name: Near, equipment: "t-34: 60"}
          - {name: Full, equipment: "t-34: 100"}
          - {kind: shipment, place: vyazma, equipment: "t-34: 20"}
          - {name: Aside, equipment: "t-34: 40"}
          - {name: Afield}

- name: a-shipment-goes-whole-or-in-part
  rules: [train-route, shared-train]
  base: east
  position:
    forces:
      one: {name: First, nation: soviet-union, place: urals, equipment: "t-34: 20"}
      whole: {name: Whole, nation: soviet-union, place: urals, equipment: "t-34: 30", kind: shipment}
      part: {name: Part, nation: soviet-union, place: urals, equipment: "t-34: 80", kind: shipment}
  turns:
    - orders:
        soviet-union:
          - {train: {force: whole, to: vyazma}, cost: {fuel: 1}}
          - {train: {force: one, to: moscow, units: {t-34: 5}}, rejected: {units: travels whole}}
          - {train: {force: whole, to: moscow}, status: refused, reason: already on a train}
          - {train: {force: part, to: moscow, units: {t-34: 50}}, cost: {fuel: 1}}
      tables:
        forces:
          - {name: First, place: urals}
          - {name: Whole, place: vyazma, equipment: "t-34: 30"}
          - {name: Part, place: urals, equipment: "t-34: 30"}
          - {name: Moscow shipment of 22 June 1941, place: moscow, equipment: "t-34: 50"}

- name: train-into-an-attack
  rules: [train-meets-attack]
  base: east
  working: Under A, with the battle lost, Germany takes 100% of 40. 5% of no losses is none.
  position: &train-to-smolensk
    locations: {minsk: {nation: germany}, field-b: {nation: germany}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: field-b, equipment: "pz-iii: 40"}
      tanks: {name: 9th Tank, nation: soviet-union, place: moscow, equipment: "t-34: 40"}
  turns:
    - orders:
        germany: &attack-smolensk [{road-move: {division: pz1, to: smolensk}}]
        soviet-union: [{train: {force: tanks, to: smolensk, if_attacked: unload}, cost: {fuel: 1}}]
      asked: {soviet-union: [meets the attack on Smolensk, it unloads in Smolensk], germany: []}
    - stage: reveal
      news: {everyone: ["Battle in Smolensk: 1st Panzer against the garrison"]}
    - stage: battles
      results: {smolensk: {verdict: {winner: germany}}}
      entries:
        train-meets-attack: {equipment_in_units: {germany t-34: 40, soviet-union t-34: -40}}
      tables:
        forces: [{name: 1st Panzer, equipment: "pz-iii: 40; t-34: 40"}]
        fuel: {soviet-union: 46}

- name: train-into-an-attack-that-fails
  rules: [train-meets-attack]
  base: east
  position: *train-to-smolensk
  turns:
    - orders:
        germany: *attack-smolensk
        soviet-union: [{train: {force: tanks, to: smolensk}}]
      asked: {soviet-union: [it stops in Vyazma]}
    - stage: reveal
      orders:
        soviet-union:
          - {line-up: {place: smolensk, divisions: [tanks]}, status: refused, rule: train-meets-attack}
          - {train-choice: {force: tanks, choice: unload}}
    - stage: battles
      results: {smolensk: {verdict: {winner: soviet-union}}}
    - orders:
        soviet-union: [{road-move: {division: tanks, to: field-b}, cost: {fuel: 1}}]
      news: {everyone: [9th Tank attacks Field B from Smolensk]}

- name: train-into-an-attack-stops-short
  rules: [train-meets-attack]
  base: east
  working: Vyazma is the last city before Smolensk. The fuel is spent all the same.
  position: *train-to-smolensk
  turns:
    - orders:
        germany: *attack-smolensk
        soviet-union: [{train: {force: tanks, to: smolensk}}]
    - stage: reveal
      news: {soviet-union: ["With no answer, it stops in Vyazma"]}
      tables: {forces: {tanks: {place: vyazma}}, fuel: {soviet-union: 46}}

- name: an-attack-on-a-field-leaves-a-train-no-choice
  rules: [train-meets-attack]
  base: east
  position:
    roads: {field-a field-b: {}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: field-a, equipment: "pz-iii: 40"}
      tanks: {name: 9th Tank, nation: soviet-union, place: moscow, equipment: "t-34: 40"}
      leaving: {name: 8th Tank, nation: soviet-union, place: smolensk, equipment: "t-34: 40"}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: field-b}}]
        soviet-union:
          - train: {force: tanks, to: minsk, if_attacked: unload}
          - train: {force: leaving, to: moscow}
          - {train-choice: {force: leaving, choice: unload}, status: refused, reason: no train that waits}
      asked: {soviet-union: []}
      tables: {forces: {tanks: {place: smolensk}, leaving: {place: moscow}}}

- name: a-train-is-lost-with-the-battle-though-reserves-hold
  rules: [train-meets-attack, division-size-cap]
  base: east
  working: 1st Panzer has room for 10 of the 40. The T-26 are destroyed.
  position:
    locations: {minsk: {nation: germany}, field-b: {nation: germany}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: field-b, equipment: "pz-iii: 90"}
      tanks: {name: 9th Tank, nation: soviet-union, place: moscow, equipment: "t-34: 40; t-26: 10"}
      one: {name: First, nation: soviet-union, place: smolensk, equipment: "t-26: 10"}
      two: {name: Second, nation: soviet-union, place: smolensk, equipment: "t-26: 10"}
  turns:
    - orders:
        germany: *attack-smolensk
        soviet-union:
          - train: {force: tanks, to: smolensk, if_attacked: unload}
          - line-up: {place: smolensk, divisions: [one]}
    - stage: reveal
    - stage: battles
      results: {smolensk: {verdict: {winner: germany}}}
      tables:
        locations: {smolensk: {nation: soviet-union}}
        forces:
          - {name: 1st Panzer, place: field-b, equipment: "pz-iii: 90; t-34: 10"}
          - {nation: germany, kind: shipment, place: minsk, equipment: "t-34: 30", captured: yes}
          - {name: First, place: vyazma}
          - {name: Second, place: smolensk}

- name: a-shipment-that-unloads-is-one-that-stood-there
  rules: [train-meets-attack, shipment-intercepted]
  base: east
  working: The drop at Vyazma is made on the way. Of the other 30, Germany takes 20%.
  position:
    locations: {minsk: {nation: germany}, field-b: {nation: germany}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: field-b, equipment: "pz-iii: 40"}
      lot: {name: Lot, nation: soviet-union, place: moscow, equipment: "t-34: 40", kind: shipment}
      one: {name: First, nation: soviet-union, place: vyazma, equipment: "t-26: 10"}
  turns:
    - orders:
        germany: *attack-smolensk
        soviet-union:
          - reinforcement-train: {shipment: lot, division: one, units: {t-34: 10}}
          - train: {force: lot, to: smolensk, if_attacked: unload}
    - stage: reveal
    - stage: battles
      results: {smolensk: {verdict: {winner: germany}}}
      tables:
        forces:
          - {name: 1st Panzer, equipment: "pz-iii: 40; t-34: 6"}
          - {name: First, equipment: "t-26: 10; t-34: 10"}
          - {name: Lot, place: vyazma, equipment: "t-34: 24"}

- name: refit-skips-three-turns
  rules: [refit]
  base: east-armies
  source: book
  start: 24 August 1941
  working: It leaves in turn 10, sits out 11 to 13 and may take a train in 14. 52 + 30 is 2 trains.
  position:
    locations: {kiev: {nation: germany}}
    german_deliveries: [{due: 7 September 1941, equipment: "pz-iii: 30"}]
  turns:
    - orders:
        germany: [{refit: {division: pz1}, cost: {fuel: 1}, uncertain: yes}]
        soviet-union: [{refit: {division: mech2}, status: refused, reason: Only German divisions, cost: {}}]
      questions: [{rule: refit, suggests: {allow: yes}}]
      tables: {forces: {pz1: {place: "", back_from: 21 September 1941}}}
      not_told: {soviet-union: [21 September]}
    - orders:
        germany:
          - {road-move: {division: pz1, to: minsk}, status: refused, rule: refit}
    - date: 14 September 1941
      orders:
        germany:
          - {return-from-refit: {division: pz1, to: kiev}, status: refused, reason: may return from 21 September}
      questions: [{rule: refit, about: add to 1st Panzer, suggests: {units: {pz-iii: 30}}}]
    - orders:
        germany: [{return-from-refit: {division: pz1, to: kiev}, cost: {fuel: 2}}]
      tables:
        forces:
          - {name: 1st Panzer, place: kiev, back_from: "", equipment: "pz-iii: 70; pz-iv: 12"}
          - {name: 2nd Mechanised}

- name: a-refit-with-nothing-to-give-is-turned-down
  rules: [refit]
  base: east-armies
  working: The delivery is beyond the four weeks that Germany knows of, so it does not count.
  position:
    german_deliveries: [{due: 27 July 1941, equipment: "pz-iii: 30"}]
  turns:
    - orders:
        germany:
          - {refit: {division: pz1}, status: refused, reason: nothing to give, cost: {}}
          - {road-move: {division: pz1, to: warsaw}, uncertain: yes}
      questions: [{rule: refit, suggests: {allow: no}}]

- name: the-gm-allows-a-refit-and-holds-it-longer
  rules: [refit]
  base: east-armies
  position:
    forces:
      lot: {name: Lot, nation: germany, place: warsaw, equipment: "pz-iii: 60", kind: shipment}
  turns:
    - orders: {germany: [{refit: {division: pz1}}]}
    - wait: 2
      questions: [{rule: refit, suggests: {units: {pz-iii: 48}}, answer: {units: {pz-iii: 20}, hold: 2}}]
      news: {germany: ["It is held, and may take a train back from 3 August 1941"]}
    - wait: 1
      questions: [{rule: refit, answer: {hold: 0}}]
    - orders: {germany: [{return-from-refit: {division: pz1, to: warsaw}}]}
      tables:
        forces: {pz1: {place: warsaw, equipment: "pz-iii: 60; pz-iv: 12"}, lot: {equipment: "pz-iii: 40"}}

- name: soviet-refits-from-1942
  rules: [refit]
  base: east-armies
  start: 28 December 1941
  position:
    house_rules: {soviet_refits: yes}
  turns:
    - orders:
        soviet-union: [{refit: {division: mech2}, status: refused, reason: until 1942}]
    - orders:
        soviet-union: [{refit: {division: mech2}, cost: {fuel: 1}}]
      questions: [{rule: refit, answer: {allow: yes}}]
    - wait: 3
      orders:
        soviet-union: [{return-from-refit: {division: mech2, to: moscow}, notes: [Urals – Gorky – Moscow]}]
