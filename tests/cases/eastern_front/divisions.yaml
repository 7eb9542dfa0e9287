- name: merging-and-forming
  rules: [merge-divisions, attach-anti-tank, division-size-cap, new-division]
  base: east
  working: Armies do not merge with tank divisions. 9 < 10 and 89 <= 100. One merge a turn. 39 < 40.
  position:
    forces:
      five: {name: Five, nation: soviet-union, place: moscow, equipment: "t-34: 5"}
      nine: {name: Nine, nation: soviet-union, place: moscow, equipment: "t-34: 9"}
      eighty: {name: Eighty, nation: soviet-union, place: moscow, equipment: "t-34: 80"}
      army: {name: 5th Army, nation: soviet-union, place: moscow, equipment: "t-26: 10; squad: 40", kind: army}
      guns: {name: Guns, nation: soviet-union, place: moscow, equipment: "gun: 12", kind: anti-tank}
      lot: {name: Lot, nation: soviet-union, place: moscow, equipment: "t-34: 39", kind: shipment}
  turns:
    - orders:
        soviet-union:
          - {merge: {division: five, into: army}, status: refused, reason: An army never merges}
          - {merge: {division: nine, into: eighty}, cost: {}}
          - {attach: {battalion: guns, to: army}, status: refused, reason: Merges this week}
          - {form-division: {shipments: [lot]}, status: refused, reason: "needs 40 vehicles or guns, and this has 39"}
      tables:
        forces:
          - {name: Five}
          - {name: Eighty, equipment: "t-34: 89"}
          - {name: 5th Army, equipment: "t-26: 10; squad: 40"}
          - {name: Guns}
          - {name: Lot, equipment: "t-34: 39"}

- name: what-bars-a-merge
  rules: [merge-divisions, division-size-cap]
  base: east
  working: 9 + 92 is 101, and 9 + 91 is 100. Guns are no AFVs. The merged division can still move.
  position:
    forces:
      nine: {name: Nine, nation: soviet-union, place: moscow, equipment: "t-34: 9; gun: 30"}
      ten: {name: Ten, nation: soviet-union, place: moscow, equipment: "t-34: 10"}
      big: {name: Big, nation: soviet-union, place: moscow, equipment: "t-34: 92"}
      fits: {name: Fits, nation: soviet-union, place: moscow, equipment: "t-34: 91"}
      away: {name: Away, nation: soviet-union, place: gorky, equipment: "t-34: 20"}
  turns:
    - orders:
        soviet-union:
          - {road-move: {division: fits, to: vyazma}}
          - {merge: {division: ten, into: big}, status: refused, reason: fewer than 10}
          - {merge: {division: nine, into: big}, status: refused, rule: division-size-cap, reason: 101 AFVs}
          - {merge: {division: nine, into: away}, status: refused, reason: same location}
          - {merge: {division: nine, into: nine}, rejected: {into: two different}}
          - {merge: {division: nine, into: fits}}
      tables: {forces: {fits: {place: vyazma, equipment: "t-34: 100; gun: 30"}}}

- name: one-anti-tank-battalion-each
  rules: [attach-anti-tank]
  base: east
  position:
    forces:
      army: {name: 5th Army, nation: soviet-union, place: moscow, equipment: "t-26: 10", kind: army}
      weak: {name: Weak, nation: soviet-union, place: moscow, equipment: "t-34: 5"}
      strong: {name: Strong, nation: soviet-union, place: moscow, equipment: "t-34: 50", anti_tank: Old Guns}
      one: {name: First Guns, nation: soviet-union, place: moscow, equipment: "gun: 12", kind: anti-tank}
      two: {name: Second Guns, nation: soviet-union, place: moscow, equipment: "gun: 12", kind: anti-tank}
  turns:
    - orders: {soviet-union: [{attach: {battalion: one, to: army}}]}
      tables: {forces: {army: {equipment: "t-26: 10; gun: 12", anti_tank: First Guns}}}
    - orders:
        soviet-union:
          - {attach: {battalion: two, to: army}, status: refused, reason: already has First Guns}
          - {attach: {battalion: two, to: weak}}
    - orders:
        soviet-union: [{merge: {division: weak, into: strong}, status: refused, rule: attach-anti-tank}]

- name: a-starting-division-refills-to-its-start
  rules: [division-size-cap, reinforcement-delivery]
  base: east
  working: It began with 120 and is down to 105, so it takes 15. Another takes 100 - 90.
  position:
    forces:
      big: {name: Big, nation: soviet-union, place: moscow, equipment: "t-34: 120"}
      usual: {name: Usual, nation: soviet-union, place: moscow, equipment: "t-34: 90"}
      lot: {name: Lot, nation: soviet-union, place: moscow, equipment: "t-34: 40; gun: 4", kind: shipment}
  turns:
    - corrections: {forces: {big: {equipment: "t-34: 105"}}}
      orders:
        soviet-union:
          - {reinforce: {shipment: lot, division: big}, status: partly done, rule: division-size-cap, cost: {}}
          - {reinforce: {shipment: lot, division: usual, units: {t-34: 11}}, status: partly done, reason: 1 x T-34 will stay}
          - {reinforce: {shipment: lot, division: usual}, status: refused, reason: is full}
      tables:
        forces:
          big: {equipment: "t-34: 120; gun: 4"}
          usual: {equipment: "t-34: 100"}
          lot: {equipment: "t-34: 15"}

- name: a-starting-division-may-be-held-to-the-cap
  rules: [division-size-cap]
  base: east
  position:
    house_rules: {refill_to_start: no}
    forces:
      big: {name: Big, nation: soviet-union, place: moscow, equipment: "t-34: 105", starting_afvs: 120}
      lot: {name: Lot, nation: soviet-union, place: moscow, equipment: "t-34: 40", kind: shipment}
  turns:
    - orders:
        soviet-union: [{reinforce: {shipment: lot, division: big}, status: refused, reason: at 100 AFVs}]

- name: reinforcements-on-the-spot-fight-at-once
  rules: [reinforcement-delivery]
  base: east-armies
  position:
    forces:
      lot: {name: Lot, nation: soviet-union, place: minsk, equipment: "kv-1: 10; il-2: 6", kind: shipment}
      air: {name: 1st Air, nation: soviet-union, place: minsk, equipment: "i-16: 10", kind: air}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union:
          - reinforce: {shipment: lot, division: mech2}
          - reinforce: {shipment: lot, division: air}
      briefed: {soviet-union: [10 x KV-1]}
      tables:
        forces: [{name: 1st Panzer}, {name: 2nd Mechanised}, {name: 1st Air, equipment: "i-16: 10; il-2: 6"}]

- name: forty-new-units-make-a-division
  rules: [new-division]
  base: east
  working: 25 tanks, 10 guns and 5 trucks are 40. Men do not count, and nor do spoils.
  position:
    forces:
      one: {name: One, nation: soviet-union, place: moscow, equipment: "t-34: 25; squad: 20", kind: shipment}
      two: {name: Two, nation: soviet-union, place: moscow, equipment: "gun: 10; truck: 5; i-16: 3", kind: shipment}
      spoils: {name: Spoils, nation: soviet-union, place: moscow, equipment: "pz-iii: 50", kind: shipment, captured: yes}
      away: {name: Away, nation: soviet-union, place: gorky, equipment: "t-34: 30", kind: shipment}
  turns:
    - orders:
        soviet-union:
          - {form-division: {shipments: [one]}, status: refused, reason: this has 25}
          - {form-division: {shipments: [spoils]}, status: refused, reason: captured}
          - {form-division: {shipments: [one, away]}, status: refused, reason: same location}
          - {form-division: {shipments: [one, two], called: away}, status: refused, reason: already a force}
          - {form-division: {shipments: [one, two], called: Red Star}, cost: {}}
      questions: [{rule: new-division, suggests: {called: Red Star}, answer: {called: 1st Guards}}]
      news: {everyone: [The Soviets form 1st Guards in Moscow]}
      not_told: {germany: [T-34, Red Star]}
      tables:
        forces:
          - {key: 1st-guards, kind: tank, place: moscow, code: S1, equipment: "t-34: 25; gun: 10; truck: 5; squad: 20"}
          - {name: Two, equipment: "i-16: 3"}
          - {name: Spoils}
          - {name: Away}

- name: a-new-division-is-held-to-the-cap
  rules: [new-division, division-size-cap]
  base: east
  position:
    forces:
      lot: {name: Lot, nation: germany, place: warsaw, equipment: "pz-iii: 90; pz-iv: 30", kind: shipment}
  turns:
    - orders:
        germany: [{form-division: {shipments: [lot]}, status: partly done, rule: division-size-cap}]
      tables:
        forces:
          - {name: 21st Panzer Division, equipment: "pz-iii: 75; pz-iv: 25", starting_afvs: 0}
          - {name: Lot, equipment: "pz-iii: 15; pz-iv: 5"}
