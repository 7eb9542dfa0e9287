- name: what-it-takes-to-hold-ground
  rules: [sector-control]
  base: steppes
  working: >-
    Two platoons and a machine gun are a company. Four platoons and two tanks are two, as a port
    needs. Six tanks are two platoons, and a seventh makes them a company.
  position:
    sectors:
      s41: {number: 41, terrain: woods}
      s42: {number: 42, terrain: port, nation: blue, coast: yes}
      s43: {number: 43, terrain: steppe}
      s44: {number: 44, terrain: steppe, nation: blue}
    links: {s6 s41: {}, s6 s42: {}, s6 s43: {}, s6 s44: {}}
    units:
      a: {nation: red, place: s6, equipment: "platoon: 2; machine-gun: 1"}
      b: {nation: red, place: s6, equipment: "platoon: 4; tank: 2"}
      c: {nation: red, place: s6, equipment: "tank: 6"}
      d: {nation: red, place: s6, equipment: "tank: 7"}
      e: {nation: red, place: s6, equipment: "squad: 8"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s41]}
          - move: {force: b, path: [s42]}
          - move: {force: c, path: [s43]}
          - move: {force: d, path: [s44]}
          - move: {force: e, path: [s7]}
      news:
        everyone: ["Red takes Woods 41, Port 42 and Steppe 44"]
        red: ["Steppe 7 is contested: holding it takes a company."]
      not_told: {blue: [is contested]}
      tables:
        sectors:
          s41: {nation: red, contested: no}
          s42: {nation: red, contested: no}
          s43: {nation: "", contested: yes}
          s44: {nation: red}
          s7: {nation: blue, contested: yes}

- name: a-thin-garrison-leaves-a-conquest-contested
  rules: [sector-control]
  base: steppes
  position:
    sectors: {s6: {home: blue}}
    units:
      a: {nation: red, place: s6, equipment: "platoon: 1"}
  turns:
    - {}
    - stage: movement
      news: {red: [holding it takes a company]}
      tables:
        sectors: {s6: {nation: red, contested: yes, empty: ""}}

- name: a-town-falls-to-siege
  rules: [sector-control]
  base: steppes
  position:
    sectors: {s7: {terrain: town, contested: yes}}
    units:
      a: {nation: red, place: s7, equipment: "company: 1"}
      b: {name: Garrison, nation: blue, place: s7, equipment: "platoon: 1"}
  turns:
    - {}
    - stage: movement
      questions:
        - {rule: sector-control, suggests: {falls: no}, answer: {falls: yes}}
      news: {blue: [Surrendered in Town 7 to the siege]}
      tables:
        sectors: {s7: {nation: red, contested: no}}
        equipment_in_units: {blue squad: 0}

- name: empty-conquest-reverts
  rules: [empty-sector-reversion]
  base: steppes
  start: December 1941
  working: Left in turn 7, it goes back at the end of turn 8. No front lies between 4 and 5.
  position:
    sectors:
      s4: {terrain: farm, home: blue}
      s5: {nation: blue}
      s6: {nation: blue}
    units:
      a: {nation: red, place: s4, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s3]}]
      summaries: {red: [Farm 4 | January 1942]}
      not_told: {blue: [Farm 4]}
      tables:
        sectors: {s4: {nation: red}}
    - {}
    - stage: movement
      questions:
        - {rule: empty-sector-reversion, suggests: {reverts: yes}}
      tables:
        sectors: {s4: {nation: blue}}

- name: a-front-keeps-conquests-until-it-is-breached
  rules: [empty-sector-reversion]
  base: steppes
  working: The company in 6 covers 4 and 5. Once it leaves for 3, both are open, as is home ground.
  position:
    sectors:
      s4: {taken: set-up}
      s5: {home: blue}
    units:
      a: {nation: red, place: s6, equipment: "light-tank: 9"}
  turns:
    - {wait: 2, tables: {sectors: {s4: {nation: red, empty: ""}, s5: {nation: red}}}}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s5, s4, s3]}]
    - {}
    - stage: movement
      questions:
        - {rule: empty-sector-reversion, about: Steppe 5, answer: {reverts: no}}
      news: {everyone: ["Steppe 4 was left empty, and reverts to neutral ground"]}
      tables:
        sectors: {s4: {nation: ""}, s5: {nation: red}, s6: {nation: red}}

- name: pocket-surrenders
  rules: [supply-trace, out-of-supply-surrender, commando-movement]
  base: island-kit
  start: November 1941
  working: Turns 7 and 8 are the two whole turns. Commandos of up to 200 points ignore supply.
  position:
    items:
      raider: {name: Raider squad, kind: squad, veteran: 60}
    sectors:
      s1: {number: 1, terrain: capital, nation: red}
      s2: {number: 2, terrain: steppe, nation: red}
      s3: {number: 3, terrain: woods, nation: red}
      s9: {number: 9, terrain: capital, nation: blue}
    links: {s1 s2: {}, s2 s3: {}, s2 s9: {}}
    units:
      company: {nation: red, place: s3, equipment: "company: 1"}
      commandos: {nation: red, place: s3, equipment: "raider: 3", experience: veteran, service: commando}
      b: {nation: blue, place: s9, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        blue: [move: {force: b, path: [s2]}]
      news: {red: [surrender at the end of January 1942]}
    - {}
    - stage: movement
      tables:
        units: {company: {cut_off: November 1941}, commandos: {cut_off: ""}}
    - {}
    - stage: movement
      entries: {out-of-supply-surrender: {equipment_in_units: {red squad: -9}}}
      tables:
        forces: [{key: commandos}, {key: b}]
        prisoners: [{nation: blue, men: 108}]

- name: supply-resets-the-count
  rules: [out-of-supply-surrender]
  base: steppes
  start: August 1941
  position:
    sectors: {s2: {nation: blue}}
    units:
      pocket: {nation: red, place: s4, equipment: "company: 1", cut_off: June 1941}
      relief: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: relief, path: [s2]}]
      tables:
        units: {pocket: {cut_off: ""}}

- name: a-contested-sector-blocks-only-if-the-gm-says-so
  rules: [supply-trace]
  base: steppes
  position:
    units:
      a: {nation: red, place: s5, equipment: "company: 1"}
      b: {nation: red, place: s3, equipment: "platoon: 1"}
      raiders: {nation: blue, place: s3, equipment: "platoon: 1"}
  turns:
    - {}
    - stage: movement
      questions:
        - {rule: supply-trace, about: Red, suggests: {shut: no}}
      tables:
        units: {a: {cut_off: ""}}
    - {}
    - stage: movement
      questions:
        - {rule: supply-trace, about: Red, answer: {shut: yes}}
      tables:
        units: {a: {cut_off: July 1941}, b: {cut_off: ""}}

- name: what-blocks-a-trace
  rules: [supply-trace]
  base: steppes
  working: >-
    Unowned 2 and a river block nothing, but Grey at peace does. A dock gives half supply. A
    captured city supplies its pocket.
  position: &blocked
    sectors:
      s2: {nation: ""}
      s4: {nation: grey}
      s9: {nation: red, coast: yes}
      s11: {nation: red, home: blue, terrain: city}
    links: {s2 s3: {river: major}}
    docks: {red s9: {}}
    units:
      near: {nation: red, place: s3, equipment: "company: 1"}
      beyond: {nation: red, place: s5, equipment: "company: 1"}
      docked: {nation: red, place: s9, equipment: "company: 1"}
      city: {nation: red, place: s11, equipment: "company: 2"}
  turns:
    - {}
    - stage: movement
      tables:
        units:
          near: {cut_off: ""}
          beyond: {cut_off: June 1941}
          docked: {cut_off: "", half_supply: yes}
          city: {cut_off: "", half_supply: no}
    - {}
    - stage: movement
      orders:
        grey: [go-to-war: {other: blue}]
      tables:
        units: {beyond: {cut_off: ""}}

- name: captured-sources-give-nothing-by-house-rule
  rules: [supply-trace]
  base: steppes
  position:
    house_rules: {captured_sources: no}
    sectors: {s11: {nation: red, home: blue, terrain: city}}
    units:
      city: {nation: red, place: s11, equipment: "company: 2"}
  turns:
    - {}
    - stage: movement
      tables:
        units: {city: {cut_off: June 1941}}

- name: landings-have-two-turns-to-find-a-footing
  rules: [landing-isolation]
  base: steppes
  working: >-
    All landed in turn 1. Marines who hold a coastal town are spared, but paratroops are not by
    that, nor marines on a bare beach. Paratroops next to Red's ground can trace supply.
  position:
    sectors:
      s9: {nation: red, home: blue, terrain: town, coast: yes}
      s11: {nation: red, home: blue, coast: yes}
    units:
      town: {nation: red, place: s9, equipment: "company: 1", landed: June 1941, landed_by: sea}
      paras: {nation: red, place: s9, equipment: "platoon: 1", landed: June 1941, landed_by: parachute}
      beach: {nation: red, place: s11, equipment: "company: 1", landed: June 1941, landed_by: sea}
      near: {nation: red, place: s7, equipment: "platoon: 1", landed: June 1941, landed_by: glider}
  turns:
    - wait: 2
      tables:
        units: {beach: {cut_off: June 1941}, near: {landed: ""}, town: {cut_off: ""}}
    - stage: movement
      entries: {landing-isolation: {equipment_in_units: {red squad: -12}}}
      tables:
        forces: [{key: town}, {key: near}]
    - wait: 2
      tables:
        units: {town: {cut_off: ""}}

- name: a-fallen-capital-is-put-to-the-gm
  rules: [victory]
  base: steppes
  position:
    units:
      a: {nation: red, place: s12, equipment: "company: 2"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s30]}]
      questions:
        - {rule: victory, about: The capital of Blue has fallen, suggests: {end: no}, answer: {end: yes, winners: [red]}}
      news: {everyone: ["The campaign is over, won by Red"]}
      campaign_ends: yes

- name: the-last-turn-ends-the-campaign
  rules: [victory]
  base: steppes
  position:
    house_rules: {last_turn: 1}
  turns:
    - {}
    - {stage: movement, campaign_ends: yes}

- name: the-gm-ends-the-campaign
  rules: [victory]
  base: steppes
  turns:
    - {}
    - stage: movement
      orders:
        gm: [end-campaign: {winners: [blue], words: Well played.}]
      news: {everyone: [won by Blue. Well played.]}
      campaign_ends: yes

- name: a-sector-does-not-revert-to-and-fro
  rules: [empty-sector-reversion]
  base: steppes
  working: >
    Sector 6 was nobody's, and has earned for Blue and then Red. Left empty, it goes to Blue. Blue
    leaves it empty too, and Red's claim is spent, so it goes to nobody.
  position:
    sectors: {s6: {nation: red, taken: set-up, earners: [blue, red]}}
  turns:
    - {}
    - {stage: movement}
    - {}
    - {stage: movement, tables: {sectors: {s6: {nation: blue}}}}
    - {}
    - {stage: movement}
    - {}
    - {stage: movement, tables: {sectors: {s6: {nation: ""}}}}

- name: a-landing-does-not-restart-a-clock
  rules: [landing-isolation, out-of-supply-surrender]
  base: steppes
  start: August 1941
  working: Cut off at the end of June and dropped in July, it surrenders at the end of August.
  position:
    units:
      paras: {nation: red, place: s10, equipment: "platoon: 1", cut_off: June 1941, landed: July 1941, landed_by: parachute}
  turns:
    - {}
    - {stage: movement, tables: {units: []}}

- name: only-a-working-dock-keeps-a-pocket-from-being-cut-off
  rules: [supply-trace, commando-movement, retire-unit]
  base: steppes
  position:
    sectors: {s9: {nation: red, coast: yes}, s11: {nation: red, coast: yes}}
    docks: [{nation: red, place: s9}, {nation: red, place: s11, damaged: yes}]
    units:
      raiders: {nation: red, place: s1, service: commando, equipment: "platoon: 1"}
      stranded: {nation: red, place: s11, equipment: "company: 1"}
  turns:
    - orders:
        red: [{retire-units: {units: [stranded]}, status: refused, reason: is cut off}]
    - stage: movement
      orders:
        red:
          - {move-commandos: {force: raiders, sector: s11}, status: refused}
          - move-commandos: {force: raiders, sector: s9}

- name: a-pocket-that-the-gm-has-shut-is-cut-off-for-commandos
  rules: [supply-trace, commando-movement]
  base: steppes
  start: July 1941
  position:
    sectors: {s4: {contested: yes}}
    units:
      raiders: {nation: red, place: s1, service: commando, equipment: "platoon: 1"}
      block: {nation: blue, place: s4, equipment: "platoon: 1"}
      pocket: {nation: red, place: s5, equipment: "company: 1", cut_off: June 1941}
  turns:
    - {}
    - stage: movement
      orders:
        red: [{move-commandos: {force: raiders, sector: s5}, status: refused, reason: not a friendly sector in supply}]
