- name: seven-divisions-become-twenty-one
  rules: [forming-units]
  base: army
  source: book
  working: 7 x 3. A third of each new division are old hands with training 15, so it has 5.
  position:
    nations: {germany: {mobilised: April 1939}}
    house_rules: {corps_span: 21}
    stocks: {germany berlin rifles: 2000, germany kiel rifles: 900}
    units:
      d2: &division {nation: germany, name: Old, place: berlin, formation: corps, template: division, training: 15}
      d3: *division
      d4: *division
      d5: *division
      d6: *division
      d7: *division
  turns:
    - orders:
        germany:
          - form-unit: {unit_name: "Division #", count: 21, template: division, city: berlin, units: [first, d2, d3, d4, d5, d6, d7]}
            notes: ["and 17 more in I Corps, from turn 3 of May 1939 at 33% readiness", At full readiness from June 1939]
      tables:
        units:
          1-germany-1-unit-1: {name: Division 1, equipment: "rifles: 200", training: 5, readiness: 100}
          1-germany-1-unit-21: {name: Division 21, formation: corps, readiness: 100}
        stocks: {germany berlin rifles: 0, germany kiel rifles: 100}
        equipment_in_units: {germany rifles: 4200}

- name: a-rushed-unit-stays-unready-and-stock-limits-the-count
  rules: [forming-units]
  base: army
  position:
    stocks: {germany berlin rifles: 450, germany danzig rifles: 1000}
  turns:
    - orders:
        germany:
          - form-unit: {unit_name: Levy, count: 12, template: division, city: berlin, formation: corps, service: reserve, rush: yes}
            status: partly done
            reason: "Cut to 2. Rifle squad within reach of Berlin: 2,400 needed, 450 left"
          - {form-unit: {unit_name: Big, count: 3, template: division, city: berlin, units: [first], service: reserve}, status: refused, reason: 400 needed}
          - {form-unit: {unit_name: Far, city: danzig, units: [first]}, status: refused, reason: not within reach of Danzig}
          - {form-unit: {unit_name: Empty, city: berlin}, rejected: {form: Give a template}}
      tables: {units: {1-germany-1-unit-2: {name: Levy 2, readiness: 33}, first: {equipment: "rifles: 200"}}}
    - tables: {units: {1-germany-1-unit-2: {readiness: 100}}}

- name: a-cadre-and-a-new-template
  rules: [forming-units]
  base: army
  working: A quarter of 200 squads leave, with their training of 15, and 50 recruits halve it.
  position: {stocks: {germany berlin rifles: 50}}
  turns:
    - orders:
        germany:
          - define-template: {template_name: Brigade, icon: infantry, size: brigade, equipment: {rifles: 100}}
            notes: [400 manpower]
    - orders:
        germany:
          - form-unit: {unit_name: Second, template: Brigade, city: berlin, units: [first], share: 25, service: reserve}
      tables:
        units:
          first: {equipment: "rifles: 150", training: 15}
          2-germany-2-unit-1: {equipment: "rifles: 100", training: 7.5, size: brigade}

- name: air-unit-ceilings
  rules: [air-unit-size]
  base: army
  source: book
  working: 240 / engines, and 720 / 240. At Kiel 1 point of air transport leaves room for 719.
  position:
    nations: {germany: {mobilised: April 1939}}
    stocks: {germany berlin fighter: 1000, germany berlin bomber: 200, germany berlin trimotor: 200, germany berlin heavy: 200, germany kiel air: 1}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: A, city: berlin, equipment: {fighter: 241}}, status: refused, rule: air-unit-size, reason: 240 × Fighter}
          - {form-unit: {unit_name: A, city: berlin, equipment: {bomber: 121}}, status: refused, reason: 120 × Bomber}
          - {form-unit: {unit_name: A, city: berlin, equipment: {trimotor: 81}}, status: refused, reason: 80 × Trimotor}
          - {form-unit: {unit_name: A, city: berlin, equipment: {heavy: 61}}, status: refused, reason: 60 × Heavy bomber}
          - {form-unit: {unit_name: A, city: berlin, equipment: {fighter: 240}}, status: done}
          - {form-unit: {unit_name: B, city: berlin, equipment: {bomber: 120}}, status: done}
          - {form-unit: {unit_name: C, city: berlin, equipment: {trimotor: 80}}, status: done}
          - {form-unit: {unit_name: D, city: berlin, equipment: {heavy: 60}}, status: refused, rule: air-unit-size, reason: "240 needed, 0 left"}
          - {form-unit: {unit_name: D, city: berlin, equipment: {heavy: 60}, hex: "10, 12"}, status: done}
          - {form-unit: {unit_name: E, count: 3, city: kiel, equipment: {fighter: 240}}, status: partly done, reason: 719 left}

- name: regulars-cannot-grow-until-mobilised
  rules: [peacetime-army-limit, reorganising-units]
  base: army
  working: Ten squads of 4 make room for ten command groups of 4 educated, and no more.
  position: {stocks: {germany berlin rifles: 400, germany berlin command: 20}}
  opening: {peacetime_armies: {germany: {manpower: 880}}}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: New, template: division, city: berlin, formation: corps}, status: refused, rule: peacetime-army-limit}
          - {form-unit: {unit_name: New, template: division, city: berlin, formation: corps, service: reserve}, status: done}
          - {reorganise: {units: [first], remove: {rifles: 10}}, notes: [from turn 5 of May 1939]}
          - {reorganise: {units: [corps-hq, army-hq], add: {command: 10}}, status: partly done, rule: peacetime-army-limit}
      tables: {units: {corps-hq: {equipment: "command: 20"}, army-hq: {equipment: "command: 10"}}}
    - declarations: [{by: germany, mobilise: {}}]
      orders:
        germany:
          - {form-unit: {unit_name: Newer, template: division, city: berlin, formation: corps}, status: done}

- name: reserves-are-ready-after-four-turns
  rules: [mobilisation]
  base: army
  working: Day 22 is in turn 7, so they are ready in turn 2 of June. Half-way is 33 + 33 = 66%.
  position:
    units:
      late: &reserve {nation: germany, name: Landwehr, place: berlin, formation: corps, template: division, service: reserve}
      early: *reserve
  turns:
    - declarations: [{by: germany, mobilise: {day: 22}}]
      orders:
        gm:
          - {release-reserves: {power: germany, first_turn: 2}, status: refused, reason: before Germany mobilises}
          - {release-reserves: {power: germany, units: [early], first_turn: 9, months: 2}, notes: ["from turn 9 of May 1939, at 66%"]}
          - {release-reserves: {power: france, first_turn: 9}, rejected: {power: has not mobilised}}
      news: {germany: [1 reserve unit released]}
      tables: {units: {late: {ready: June 1939, ready_turn: 2, readiness: 100}, early: {ready_turn: 0, readiness: 66}}}
    - tables: {units: {late: {ready_turn: 0}, early: {readiness: 100}}}

- name: a-new-corps-takes-old-and-new-units
  rules: [command-hierarchy, forming-units]
  base: army
  position:
    nations: {germany: {mobilised: April 1939}}
    stocks: {germany berlin rifles: 400, germany berlin command: 20}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: Stray, template: division, city: berlin}, status: refused, rule: command-hierarchy}
          - {form-formation: {formation_name: II Corps}, rejected: {hq: needs an HQ}}
          - {form-formation: {formation_name: II Corps, hq: corps-hq}, status: refused, reason: commands I Corps}
          - {form-formation: {formation_name: II Corps, city: berlin, hq_template: staff, parent: army, support: free}, status: refused, reason: only army support}
          - {form-formation: {formation_name: II Corps, city: berlin, hq_template: staff, parent: corps}, status: refused, reason: higher level}
          - form-formation: {formation_name: II Corps, city: berlin, hq_template: staff, parent: army, units: [corps]}
            notes: [in II Corps from turn 3 of May 1939]
          - {form-unit: {unit_name: Second, template: division, city: berlin, new_formation: ii corps}, notes: ["in II Corps, from turn 3 of May 1939"]}
          - {form-formation: {formation_name: Air Fleet, level: air}, status: done}
          - {form-unit: {unit_name: Third, template: division, city: berlin, new_formation: Air Fleet}, status: refused, reason: is an air formation}
          - {change-formation: {formation: army, support: internal}, status: refused, reason: cannot have army support}
          - {change-formation: {formation: corps, support: internal, formation_name: Guards}, status: done}
          - {disband: {units: [army-hq]}, status: refused, rule: command-hierarchy}
      tables:
        formations: {1-germany-5-formation: {hq: 1-germany-5-unit-1, parent: army}, corps: {name: Guards, support: internal}}
        units: {first: {formation: 1-germany-5-formation}, corps-hq: {formation: corps}}
    - orders: {germany: [{disband: {units: [corps]}, notes: [10 × Command group]}]}
      tables: {formations: [{key: army}, {name: II Corps}, {name: Air Fleet}], stocks: {germany berlin command: 20}}

- name: the-gm-rules-on-an-overloaded-corps
  rules: [command-span]
  base: army
  position: {stocks: {germany berlin rifles: 9000, germany berlin command: 10}}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: A, count: 4, template: division, city: berlin, formation: corps, service: reserve}, warnings: []}
          - {form-unit: {unit_name: B, count: 6, template: division, city: berlin, formation: corps, service: reserve}, status: refused, rule: command-span}
          - {form-unit: {unit_name: C, count: 2, template: division, city: berlin, formation: corps, service: reserve}, warnings: [loses 7]}
          - form-formation: {formation_name: Frontier, border: yes, parent: army, city: berlin, hq_template: staff, hq_service: reserve}
          - {form-unit: {unit_name: D, count: 12, template: division, city: berlin, new_formation: Frontier, service: reserve}, warnings: []}
      questions:
        - {rule: command-span, facts: {Divisions: "11, against 5"}, suggests: {allowed: no, penalty: 30}}
        - {rule: command-span, facts: {Divisions: "7, against 5"}, suggests: {allowed: yes, penalty: 10}, answer: {allowed: yes, penalty: 7}}
      tables: {formations: {corps: {penalty: 7}}}
    - questions: []
    - declarations: [{by: germany, declare-war: {other: poland}}]
      questions: [{rule: command-span, about: Frontier has 7 more, answer: {penalty: 20, regroup: yes}}]
      news: {germany: [to First Army]}

- name: a-distant-hq-is-flagged
  rules: [command-span]
  base: army
  turns:
    - corrections: {units: {first: {place: danzig, theatre: east, equipment: "rifles: 150"}}}
      questions: [{rule: command-span, about: outside its HQ's theatre, suggests: {penalty: 5}}]
      tables: {formations: {corps: {penalty: 5}}, equipment_in_units: {germany rifles: 150}}
    - corrections: {units: {first: {place: berlin, theatre: west}}}
      questions: []
      tables: {formations: {corps: {penalty: 0}}}

- name: swaps-and-frequent-changes-go-to-the-gm
  rules: [reorganising-units]
  base: army
  position:
    nations: {germany: {mobilised: April 1939}}
    stocks: {germany berlin bicycles: 200, germany berlin tank: 200, germany berlin rifles: 1000}
  turns:
    - orders:
        germany:
          - {reorganise: {units: [first], remove: {rifles: 100}, add: {tank: 100}}, status: refused, reason: same people}
          - {reorganise: {units: [first], remove: {rifles: 100}, add: {bicycles: 100}, icon: bicycle}, status: refused, rule: unit-icons}
          - {reorganise: {units: [first], remove: {rifles: 101}, add: {bicycles: 101}, icon: bicycle}, uncertain: yes}
      questions:
        - {rule: reorganising-units, facts: {Put in: 100 × Tank}, suggests: {allowed: no}}
        - {rule: reorganising-units, facts: {Put in: 101 × Bicycle Rifle Squad}, suggests: {allowed: yes}}
      tables: {units: {first: {icon: bicycle, equipment: "bicycles: 101; rifles: 99", training: 15}}, stocks: {germany berlin rifles: 1101}}
    - orders:
        germany:
          - {reorganise: {units: [first], add: {rifles: 400}, icon: infantry}, warnings: [50% readiness, Recruits dilute]}
      questions: [{rule: reorganising-units, suggests: {allowed: yes, readiness: 67, recruits: yes}, answer: {allowed: yes, readiness: 50, recruits: yes}}]
      tables: {units: {first: {training: 5}}}

- name: icons-have-their-conditions
  rules: [unit-icons]
  base: army
  position:
    nations: {germany: {mobilised: April 1939}}
    stocks: {germany berlin gun: 100, germany berlin rifles: 200}
    units: {first: {icon: mountain, skills: mountain}}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: Paras, template: division, icon: airborne, city: berlin, formation: corps}, status: refused, rule: unit-icons}
          - {form-unit: {unit_name: Guns, equipment: {gun: 20}, icon: artillery, city: berlin, formation: corps}, warnings: [direct fire only]}
          - {reorganise: {units: [first], add: {gun: 50}}, status: refused, rule: unit-icons}
          - {reorganise: {units: [first], add: {gun: 10}}, status: done}
      questions:
        - {rule: unit-icons, facts: {Heavy: 50 × Howitzer}, suggests: {allowed: no}}
        - {rule: unit-icons, facts: {Heavy: 10 × Howitzer}, answer: {allowed: yes}}

- name: static-aa-needs-no-manpower
  rules: [static-aa]
  base: army
  working: Of 30 guns 10 have no crews, and the crews of 20 come back. All 30 are crewed as they leave.
  position: {stocks: {germany berlin flak: 20, germany berlin flak uncrewed: 10, germany berlin rifles: 1, germany danzig flak: 1}}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: Flak, service: static-aa, equipment: {flak: 1, rifles: 1}, city: berlin, formation: corps}, status: refused, rule: static-aa}
          - {form-unit: {unit_name: Flak, service: static-aa, equipment: {flak: 1}, city: danzig, formation: corps}, status: refused, reason: no industry}
          - form-unit: {unit_name: Flak, service: static-aa, equipment: {flak: 30}, city: berlin, formation: corps}
      tables: {manpower: {germany ordinary: 20040}}
    - orders: {germany: [{train: {units: [1-germany-3-unit-1]}, status: refused, rule: static-aa}]}
    - orders: {germany: [{disband: {units: [1-germany-3-unit-1]}, cost: {manpower: 60}}]}
      tables: {stocks: {germany berlin flak: 30}}

- name: expatriates-stay-in-their-own-pool
  rules: [foreign-manpower, peacetime-army-limit]
  base: army
  working: 1,000 Poles man one division of 800, and relieve its German crews until it is disbanded.
  position: {manpower: {germany ordinary poland: 1000}, stocks: {germany berlin rifles: 400}}
  turns:
    - orders:
        germany:
          - {form-unit: {unit_name: Legion, count: 2, template: division, city: berlin, formation: corps, pool: poland}, status: partly done, reason: Cut to 1}
          - {form-unit: {unit_name: Legion, city: berlin, units: [first], pool: poland}, status: refused, reason: another manpower pool}
          - {form-unit: {unit_name: Legion, city: berlin, template: division, pool: italy}, rejected: {pool: no foreign manpower}}
      tables: {manpower: {germany ordinary: 20800, germany ordinary poland: 200}}
    - orders: {germany: [{disband: {units: [1-germany-1-unit-1]}}]}
      tables: {manpower: {germany ordinary: 20000, germany ordinary poland: 1000}, stocks: {germany berlin rifles: 400}}

- name: a-lost-unit-is-reconstituted
  rules: [reconstitution]
  base: army
  working: 20 x 0.4 = 8.
  position:
    nations: {germany: {mobilised: April 1939}}
    stocks: {germany berlin rifles: 400}
    lost_units: {old: {nation: germany, name: Old Guard, code: X9, icon: infantry, equipment: "rifles: 150", formation: corps, training: 20, strength: 0.4}}
  turns:
    - orders:
        germany:
          - {reconstitute: {lost: old, city: berlin}, notes: ["Old Guard [X9] in I Corps"]}
          - {reconstitute: {lost: old, city: berlin}, status: refused}
      questions: [{rule: reconstitution, suggests: {training: 8}, answer: {training: 9}}]
      tables: {lost_units: [], units: {1-germany-1-unit-1: {training: 9, equipment: "rifles: 150"}}}

- name: detachments-and-groups
  rules: [unit-detachments]
  base: army
  position:
    units:
      a: &guns {nation: germany, name: Guns, place: berlin, formation: corps, size: battalion, equipment: "gun: 10", training: 20}
      b: {nation: germany, name: Guns, place: berlin, formation: corps, size: battalion, equipment: "gun: 10", training: 10}
      c: *guns
      d: *guns
  turns:
    - orders:
        germany:
          - {detach: {unit: first, elements: {rifles: 50}, purpose: Hold the bridge}, notes: [divided unit]}
          - {detach: {unit: first, elements: {rifles: 150}, purpose: All}, status: refused, reason: whole unit}
          - {group: {units: [a, b], unit_name: Battery}, notes: [60% readiness]}
        gm:
          - group-small-units: {units: [c, d]}
      questions:
        - {rule: unit-detachments, facts: {Purpose: Hold the bridge}, suggests: {allowed: yes}}
        - {rule: unit-detachments, suggests: {allowed: yes, readiness: 67}, answer: {allowed: yes, readiness: 60}}
      news: {germany: [The GM has grouped]}
      tables:
        units:
          first: {equipment: "rifles: 150"}
          1-germany-1-unit-1: {equipment: "rifles: 50", detached_from: first, training: 15}
          a: {name: Battery, equipment: "gun: 20", training: 15}
          c: {equipment: "gun: 20"}
        equipment_in_units: {germany gun: 40}
    - orders: {germany: [{group: {units: [1-germany-1-unit-1, first]}, notes: [100% readiness]}]}
      questions: []
      tables: {units: {first: {equipment: "rifles: 200"}}}

- name: refit-price
  rules: [equipment-refit]
  base: army
  working: 50 x (7 + 5). The unit is out for the month, so it cannot train.
  position:
    equipment: {tank: {at: 4, armour: 3}, tank-2: {at: 7, armour: 5}}
    units:
      panzers: {nation: germany, name: Panzers, place: berlin, formation: corps, icon: armour, equipment: "tank: 50"}
      abroad: {nation: germany, name: Abroad, place: berlin, theatre: east, formation: corps, icon: armour, equipment: "tank: 50"}
  turns:
    - orders:
        germany:
          - refit-units: {units: [panzers], old: tank, equipment: tank-2}
            cost: {EP: 3}
            notes: [600 points, out of action until June 1939]
          - {refit-units: {units: [abroad], old: tank, equipment: tank-2}, status: refused, reason: moved to one of your cities}
          - {train: {units: [panzers]}, status: refused, reason: refitting}
      questions: []
      tables: {units: {panzers: {equipment: "tank-2: 50", duty: ""}}}

- name: a-new-unit-that-fights-is-ready-a-month-later
  rules: [forming-units]
  base: army
  working: Both are formed at 33%. The one in the battle stays there for a second month.
  position:
    nations: {germany: {mobilised: April 1939}, france: {mobilised: April 1939}}
    wars: [{attacker: germany, defender: france, began: April 1939}]
    stocks: {germany berlin rifles: 400}
    units: {garde: {nation: france, name: La Garde, place: paris, committed: yes, equipment: "rifles: 400"}}
  turns:
    - orders:
        germany:
          - form-unit: {unit_name: Sent, template: division, city: berlin, formation: corps}
          - form-unit: {unit_name: Kept, template: division, city: berlin, formation: army}
          - commit-to-theatre: {units: [corps], theatre: west}
      tables: {units: {1-germany-1-unit-1: {name: Sent, readiness: 33, committed: yes}}}
    - stage: battles
      questions: [{rule: scenario-results, answer: {outcome: no-losses}}]
      tables: {units: {1-germany-1-unit-1: {readiness: 33}, 1-germany-2-unit-1: {readiness: 100}}}
    - {}
    - stage: battles
      questions: [{rule: scenario-results, answer: {outcome: no-losses}}]
      tables: {units: {1-germany-1-unit-1: {readiness: 100}}}
