- name: minsk-left-empty
  rules: [simultaneous-moves, default-garrison]
  base: east-armies
  source: book
  working: End positions decide, and Minsk has no division.
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{road-move: {division: mech2, to: field-b}}]
      news: {everyone: ["Battle in Minsk: 1st Panzer against the garrison"]}
      tables:
        forces: {mech2: {place: field-b}}
        battles: [{place: minsk, first_side: germany}]
      briefed:
        germany: ["2 heavy AA, 2 light AA, 8 anti-tank guns, 4 rifle transports and 1 BA-10", You face no division]
        soviet-union: [You have no division here, You face 1st Panzer, selling the evacuation power plant]
      not_told: {soviet-union: [Pz III], germany: [T-34]}

- name: a-division-that-comes-by-road-defends
  rules: [simultaneous-moves, default-garrison]
  base: east-armies
  position:
    forces: {mech2: {place: field-b}}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{road-move: {division: mech2, to: minsk}}]
      briefed:
        germany: [You attack Minsk, You face 2nd Mechanised]
        soviet-union: [Your divisions may prepare their own anti-tank guns]
      not_told: {germany: [garrison]}

- name: head-on-in-field-a
  rules: [head-on-attack]
  base: east-armies
  source: book
  working: The field is chosen over the city. The winner holds it and goes no further.
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{road-move: {division: mech2, to: field-a}}]
      questions: []
      tables:
        battles: [{place: field-a, kind: head-on}]
      briefed:
        germany: ["There is no defender, and there are no prepared anti-tank guns", You face 2nd Mechanised]
        soviet-union: [You meet the enemy head-on in Field A]
    - stage: battles
      results: {field-a: {verdict: {winner: germany}}}
      tables:
        forces: {pz1: {place: field-a}, mech2: {place: minsk}}
        locations: {field-a: {nation: germany}, minsk: {nation: soviet-union}}

- name: two-battles-around-minsk
  rules: [head-on-attack, simultaneous-moves, default-garrison]
  base: east-armies
  source: book
  working: The head-on pair goes to the field, leaving Minsk without a division.
  position:
    locations: {field-b: {nation: germany}}
    roads: {field-a field-b: {}, minsk smolensk: {}}
    forces:
      pz3: {name: 3rd Panzer, nation: germany, place: field-b, equipment: "pz-iii: 40"}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz3, to: minsk}
        soviet-union: [{road-move: {division: mech2, to: field-b}}]
      news:
        everyone:
          - "Battle in Field B: 2nd Mechanised against 3rd Panzer"
          - "Battle in Minsk: 1st Panzer against the garrison"
      tables:
        battles: [{place: field-b, kind: head-on}, {place: minsk, kind: attack}]

- name: head-on-between-two-cities
  rules: [head-on-attack]
  base: east-armies
  working: A 5 suggests the Soviet city, and the GM chooses the German one.
  position:
    roads: {warsaw minsk: {}}
    forces: {pz1: {place: warsaw}}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: minsk}}]
        soviet-union: [{road-move: {division: mech2, to: warsaw}}]
      dice: {Head-on: [5]}
      questions:
        - {rule: head-on-attack, facts: {Die: "5"}, suggests: {ground: soviet-union}, answer: {ground: germany}}
      tables:
        battles: [{place: warsaw, kind: head-on}]

- name: a-low-die-picks-the-german-field
  rules: [head-on-attack, location-capture]
  base: east-armies
  position:
    roads: {field-a field-b: {}}
    forces: {mech2: {place: field-b}}
  turns:
    - orders:
        germany: [{road-move: {division: pz1, to: field-b}}]
        soviet-union: [{road-move: {division: mech2, to: field-a}}]
      dice: {Head-on: [3]}
      tables: {battles: [{place: field-a}]}
    - stage: battles
      results: {field-a: {verdict: {winner: soviet-union}}}
      tables:
        locations: {field-a: {nation: soviet-union}}
        forces: {pz1: {place: warsaw}, mech2: {place: field-a}}

- name: a-road-move-is-one-link
  rules: [road-move, air-movement]
  base: east-armies
  position:
    forces:
      air: {name: 1st Air, nation: soviet-union, place: minsk, equipment: "i-16: 10", kind: air}
  turns:
    - orders:
        soviet-union:
          - road-move: {division: mech2, to: vyazma}
            status: refused
            reason: It is 4 moves away, and the first is to Field B. This week it can go to Field A or Field B
          - {road-move: {division: mech2, to: minsk}, status: refused, reason: in Minsk already}
          - {road-move: {division: pz1, to: warsaw}, rejected: {division: not yours}}
          - {road-move: {division: air, to: field-b}, rejected: {division: is no tank division}}
          - {road-move: {division: mech2, to: field-b}}
          - {road-move: {division: mech2, to: smolensk}, status: refused, reason: already has a road move}
          - {train: {force: mech2, to: smolensk}, status: refused, rule: road-move}
      tables: {fuel: {soviet-union: 46}}

- name: road-and-train-in-one-week
  rules: [road-move, train-meets-attack]
  base: east
  position:
    house_rules: {road_and_train: yes}
    forces:
      one: {name: First, nation: soviet-union, place: field-c, equipment: "t-34: 10"}
      two: {name: Second, nation: soviet-union, place: moscow, equipment: "t-34: 10"}
      three: {name: Third, nation: soviet-union, place: moscow, equipment: "t-34: 10"}
  turns:
    - orders:
        soviet-union:
          - {road-move: {division: one, to: vyazma}}
          - {train: {force: one, to: urals}}
          - {train: {force: two, to: minsk}}
          - {road-move: {division: two, to: field-a}, status: refused, reason: cannot attack}
          - {road-move: {division: two, to: field-b}}
          - {train: {force: three, to: gorky}}
          - {train: {force: three, to: urals}, status: refused, reason: one of each}
      tables:
        forces: {one: {place: urals}, two: {place: field-b}, three: {place: gorky}}

- name: air-reach-of-three
  rules: [air-range]
  base: east
  source: book
  working: From Minsk, Field C is 3 links away and Vyazma 4.
  position:
    locations: {field-b: {nation: germany}, minsk: {nation: germany}, smolensk: {nation: germany}, kharkov: {nation: germany}}
    roads: {kharkov vyazma: {}}
    railways: {warsaw kharkov: {}}
    forces:
      air: {name: II Air, nation: germany, place: minsk, equipment: "bf-109: 10", kind: air}
      pz1: {name: 1st Panzer, nation: germany, place: smolensk, equipment: "pz-iii: 40"}
      pz2: {name: 2nd Panzer, nation: germany, place: kharkov, equipment: "pz-iii: 40"}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: field-c}
          - road-move: {division: pz2, to: vyazma}
          - support-attack: {air_division: air, place: vyazma}
            status: refused
            rule: air-range
            reason: Vyazma is 4 road links from Minsk, and the range is 3
          - support-attack: {air_division: air, place: field-c}
      briefed: {germany: ["II Air: 10 x Bf-109E", No air division covers you]}

- name: air-attack-or-defence
  rules: [air-support]
  base: east-armies
  source: book
  working: One job a turn, and no ground attack in defence.
  position:
    locations: {kiev: {nation: germany}}
    forces:
      mech2: {place: field-e}
      air: {name: II Air, nation: germany, place: warsaw, equipment: "bf-109: 10; ju-87: 6", kind: air}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - support-attack: {air_division: air, place: minsk}
          - {cover-defence: {air_division: air, places: [kiev]}, status: refused, reason: its one task}
        soviet-union: [{road-move: {division: mech2, to: kiev}}]
      tables:
        briefings:
          1-minsk-germany-03: {text: "II Air: 10 × Bf-109E and 6 × Ju-87."}
          1-kiev-germany-03: {text: No air division covers you.}
      not_told: {soviet-union: [Bf-109E, II Air]}
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}, kiev: {verdict: {winner: germany}}}
    - corrections: {forces: {mech2: {place: field-e}}}
      orders:
        soviet-union: [{road-move: {division: mech2, to: kiev}}]
      tables:
        briefings: {2-kiev-germany-03: {text: "II Air: 10 × Bf-109E."}}
      briefed: {germany: [4 rifle transports and 3 bikes]}

- name: fighters-go-where-they-are-ranked-or-else-to-the-nearest
  rules: [air-support, air-range]
  base: east-armies
  position:
    roads: {smolensk kiev: {}, field-d field-b: {}}
    forces:
      pz2: {name: 2nd Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
      ranked: {name: 1st Air, nation: soviet-union, place: smolensk, equipment: "i-16: 10; il-2: 4", kind: air}
      silent: {name: 2nd Air, nation: soviet-union, place: smolensk, equipment: "i-16: 12", kind: air}
      far: {name: 3rd Air, nation: soviet-union, place: urals, equipment: "i-16: 14", kind: air}
      moving: {name: 4th Air, nation: soviet-union, place: vyazma, equipment: "i-16: 16", kind: air}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz2, to: kiev}
        soviet-union:
          - {support-attack: {air_division: ranked, place: field-a}, status: refused, reason: None of your divisions attacks}
          - {cover-defence: {air_division: ranked, places: [field-a]}, status: refused, reason: not yours}
          - {cover-defence: {air_division: ranked, places: [vyazma, minsk, kiev]}}
          - {train: {force: moving, to: smolensk}}
          - {cover-defence: {air_division: moving, places: [vyazma]}, status: refused, rule: air-movement}
      tables:
        briefings:
          1-minsk-soviet-union-03: {text: "1st Air: 10 × I-16."}
          1-kiev-soviet-union-03: {text: "2nd Air: 12 × I-16."}

- name: fighters-may-cover-every-defence
  rules: [air-support]
  base: east-armies
  position:
    house_rules: {cover_every_defence: yes}
    roads: {smolensk kiev: {}}
    forces:
      pz2: {name: 2nd Panzer, nation: germany, place: field-d, equipment: "pz-iii: 40"}
      air: {name: 1st Air, nation: soviet-union, place: smolensk, equipment: "i-16: 10", kind: air}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - road-move: {division: pz2, to: kiev}
      tables:
        briefings:
          1-minsk-soviet-union-03: {text: "1st Air: 10 × I-16."}
          1-kiev-soviet-union-03: {text: "1st Air: 10 × I-16."}

- name: both-are-attackers-in-a-head-on
  rules: [air-support, head-on-attack, winter-breakdown]
  base: east-armies
  start: 14 December 1941
  working: The German support follows its attack into the field. Idle fighters cover only a defence.
  position:
    forces:
      luft: {name: II Air, nation: germany, place: warsaw, equipment: "bf-109: 10; ju-87: 6", kind: air}
      idle: {name: V Air, nation: germany, place: warsaw, equipment: "bf-109: 7", kind: air}
  turns:
    - orders:
        germany:
          - road-move: {division: pz1, to: minsk}
          - support-attack: {air_division: luft, place: minsk}
        soviet-union: [{road-move: {division: mech2, to: field-a}}]
      tables:
        briefings: {26-field-a-germany-03: {text: "II Air: 10 × Bf-109E and 6 × Ju-87."}}
      briefed: {germany: [30 x Pz III and 9 x Pz IV. Damaged and left behind]}
