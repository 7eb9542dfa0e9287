- name: best-possible-proficiency
  rules: [unit-proficiency]
  base: small
  source: book
  working: 25 for morale + 25 + 30 + 5 + 5 = 90. Force proficiency is 25 + 50.
  position:
    nations: {germany: {proficiency: 25}}
    morale: {germany current: 150}
    supply: {germany berlin: 1000}
    units: {paras: {nation: germany, name: Paras, place: berlin, icon: airborne, skills: airborne, training: 30, equipment: "rifles: 10"}}
  turns:
    - orders: {germany: [{train: {units: [paras]}, status: refused, reason: nothing more to learn}]}
      summaries: {germany: ["Regular ground | 1 | 40 | 90 | 75"]}

- name: reserve-unit-proficiency
  rules: [unit-proficiency, unit-training]
  base: army
  working: 10 + 3 x 1.25 = 13.75. 19 + 15 + 13.75 = 47.75, which a scenario takes as 47.
  position:
    morale: {france current: 95}
    units: {reserve: {nation: france, name: Reserve, place: paris, service: reserve, training: 10, equipment: "rifles: 10"}}
  turns:
    - orders: {france: [{train: {units: [reserve]}}, {distribute-supply: {theatre: west, level: 10}}]}
      news: {france: [gained 1.25]}
    - wait: 1
      tables: {units: {reserve: {training: 13.75}}}
      news: {france: ["proficiency 47.75"]}
      summaries: {france: ["West: reserve ground | 1 | 40 | 47 | 65"]}

- name: training-needs-supply-and-stops-at-25
  rules: [unit-training]
  base: army
  working: Nothing on force supply 9, then 2.5 in peace, 5 at war, and the last 2.5.
  turns:
    - orders: {germany: [{train: {units: [first]}}, {distribute-supply: {theatre: west, level: 9}}]}
      news: {germany: [gained nothing]}
      tables: {units: {first: {training: 15}}}
    - orders: {germany: [{cancel: distribute-supply}, {distribute-supply: {theatre: west, level: 10}}]}
      tables: {units: {first: {training: 17.5}}}
    - declarations: [{by: germany, declare-war: {other: poland}}]
      tables: {units: {first: {training: 22.5}}}
    - tables: {units: {first: {training: 25, duty: ""}}}
      standing: {germany: [force supply 10]}

- name: first-paratroops
  rules: [special-training, special-training-limit]
  base: army
  working: 5 x 0.5 rounds up to 3 EP, and 6 months x 2. The other 300 follow as a second intake.
  turns:
    - orders:
        germany:
          - train: {units: [first], course: airborne}
            status: partly done
            rule: special-training-limit
            reason: Cut to 500
            cost: {EP: 3}
            notes: [500 manpower trained from May 1940]
          - distribute-supply: {theatre: west, level: 10}
    - date: April 1940
      orders: {germany: [{keep: train, cost: {}}]}
      news: {germany: [500 manpower of First, have yet to train]}
      tables: {courses: [{passed: 500, manpower: 0}], units: {first: {training: 15, skills: ""}}}
    - declarations: [{by: germany, declare-war: {other: poland}}]
      orders: {germany: [{keep: train, cost: {EP: 2}, notes: [300 manpower trained from November 1940]}]}
    - date: October 1940
      tables: {courses: [], units: {first: {skills: airborne, icon: airborne}}}

- name: mountain-and-airborne-make-special-forces
  rules: [special-training]
  base: army
  working: 2 EP for 800. A month of peace is a half, so with war from June it ends with July.
  position: {units: {first: {icon: airborne, skills: airborne}}}
  turns:
    - orders:
        germany:
          - {train: {units: [first], course: mountain}, cost: {EP: 2}, notes: [from September 1939]}
          - distribute-supply: {theatre: west, level: 10}
    - declarations: [{by: germany, declare-war: {other: poland}}]
      tables: {courses: [{months: 1.5, due: August 1939}]}
    - tables: {units: {first: {icon: special-forces, skills: "airborne, mountain, special-forces"}}}

- name: paratroops-need-trained-replacements
  rules: [special-training, special-training-limit]
  base: army
  working: With 800 trained, 800 may train. 50 more squads then take 200 of them, and a new unit 400.
  position:
    nations: {germany: {mobilised: April 1939}}
    wars: [{attacker: germany, defender: poland, began: April 1939}]
    units: {first: {icon: airborne, skills: airborne}}
    stocks: {germany berlin rifles: 300}
  turns:
    - orders:
        germany:
          - {reorganise: {units: [first], add: {rifles: 50}}, status: refused, rule: special-training}
          - {train: {replacements: 1000, city: berlin, course: airborne}, status: partly done, reason: Cut to 800, cost: {EP: 4}}
          - {train: {replacements: 10, city: berlin}, rejected: {course: only special training}}
          - distribute-supply: {theatre: west, level: 10}
    - date: November 1939
      orders:
        germany:
          - reorganise: {units: [first], add: {rifles: 50}}
          - form-unit: {unit_name: Paras, icon: airborne, equipment: {rifles: 100}, city: berlin, formation: corps}
      tables: {trained_replacements: {germany airborne: 200}}

- name: an-unsupplied-intake-is-given-up
  rules: [special-training]
  base: army
  position: {stocks: {germany berlin rifles: 100}}
  turns:
    - orders: {germany: [{train: {replacements: 500, city: berlin, course: amphibious}, status: partly done, reason: crews of only 400}]}
      news: {germany: [stood still]}
    - date: August 1939
      news: {germany: [is given up]}
      tables: {courses: [], trained_replacements: []}

- name: replacements-train-where-there-are-no-units
  rules: [special-training, supply-release]
  base: army
  working: Mountain training takes 2 x 2 months in peace.
  position: {stocks: {germany danzig rifles: 100}}
  turns:
    - orders:
        germany:
          - train: {replacements: 400, city: danzig, course: mountain}
          - distribute-supply: {theatre: east, level: 10}
    - date: August 1939
      tables: {trained_replacements: {germany mountain: 400}}

- name: paratroops-keep-only-trained-replacements-from-a-scenario
  rules: [special-training, scenario-results]
  base: front
  working: >-
    The pool gave 80 squads, and the paratroops hold 300 of 400, so 60 are suggested. The GM says
    50. 120 trained manpower covers 30 of them, and 20 go back.
  position:
    units: {foot: {icon: airborne, skills: airborne}}
    replacements: {germany west rifles: 100}
    trained_replacements: {germany airborne: 120}
  turns:
    - {}
    - stage: battles
      results:
        west: |
          Nation, Equipment, Left, Lost
          Germany, Rifle squad, 20, 80
      questions:
        - {rule: special-training, suggests: {absorbed: {rifles: 60}}, answer: {absorbed: {rifles: 50}}}
        - {rule: captured-equipment}
      tables:
        units: {foot: {equipment: "rifles: 280; irregulars: 40"}, panzer: {equipment: "tank: 200; rifles: 100"}}
        replacements: {germany west rifles: 40}
        trained_replacements: []
      news: {germany: [sends back 20 × Rifle squad]}
