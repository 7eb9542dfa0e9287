- name: six-to-one
  rules: [battle-odds, recon-cover]
  base: steppes
  working: >-
    Artillery and scouts are left out. 1500 / 260 is about 5.77, and 1500 / 250 is 6. A farm needs
    2 platoons of scouts.
  position:
    items:
      scouts: {name: Scout platoon, kind: package, contents: "squad: 3"}
      scout-hq: {name: Scout HQ, kind: hq, green: 25}
      big-guns: {name: Heavy battery, kind: battery, green: 600}
    sectors:
      s7: {terrain: farm}
      s41: {number: 41, terrain: farm, nation: blue}
    links: {s6 s41: {}, s8 s41: {}}
    forces: {first: {nation: red, name: First, place: s6}}
    units:
      foot: {nation: red, place: s6, force: first, equipment: "company: 5"}
      guns: {nation: red, place: s6, force: first, equipment: "big-guns: 1"}
      scouts: {nation: red, place: s6, force: first, equipment: "scouts: 1; scout-hq: 1"}
      second: {nation: red, place: s6, equipment: "company: 5"}
      a: {nation: blue, place: s7, equipment: "squad: 8; platoon-hq: 3"}
      b: {nation: blue, place: s41, equipment: "squad: 10"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: first, path: [s7]}
          - move: {force: second, path: [s41]}
          - recon: {force: first, units: [scouts], sector: s7}
            notes: ["Cover: 50%"]
            warnings: [poor scouts]
      questions:
        - {rule: recon-cover, about: Red learn of Farm 7, facts: {Cover: 50%}}
        - {rule: battle-odds, about: Farm 7, facts: {"Odds, without artillery": 5.77 to 1}}
        - {rule: battle-odds, about: Farm 41, facts: {"Odds, without artillery": 6 to 1}}
      briefed: {red: [takes no part (scouts)]}
      tables:
        battles: [{place: s7, kind: played}, {place: s41, kind: abstracted}]
    - stage: battles
      results: {s7: {verdict: {winner: draw}}}
      questions:
        - rule: battle-odds
          about: Farm 41
          suggests: {winner: attacker, attackers: 5, defenders: 50}
          answer: {winner: attacker, attackers: 0, defenders: 100, report: Overrun at dawn.}
      news: {blue: [won by Red. Overrun at dawn.]}
      tables:
        sectors: {s7: {nation: blue, contested: yes}, s41: {nation: red}}
        equipment_in_units: {blue squad: 8}

- name: the-gm-sets-a-battle-up-and-the-team-assigns-it
  rules: [battle-odds, battle-conduct]
  base: steppes
  position:
    commanders: {north: {nation: red, name: North}, south: {nation: red, name: South}}
    forces: {a: {nation: red, name: Spearhead, place: s6, commander: north}}
    units:
      a: {nation: red, place: s6, force: a, equipment: "company: 1"}
      b: {name: Garrison, nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7], notes: Keep to the ridge}]
        blue: [entrench: {force: b}]
      questions:
        - rule: battle-odds
          facts: {Notes: Keep to the ridge}
          suggests: {size: "500", direction: The attack comes from Steppe 6.}
          answer: {size: "2000", rear: yes, direction: From the east.}
      briefed:
        red: [North plays, at least 30 game turns, The map is 2 km across, Red attacks Blue from the rear, From the east]
        blue: [The team's leader plays, "Garrison, 300 points, entrenched", You have no scouts there. Your set-up zone is small]
      not_told: {blue: [Spearhead, ridge], red: [Garrison]}
    - stage: battles
      orders:
        red: [assign-battle: {battle: 1-s7, player: south}]
      questions:
        - {rule: battle-odds, about: has no result, suggests: {}, answer: {winner: draw}}
      news: {red: [South played the Battle of Steppe 7]}
      tables:
        battles: [{over: yes}]
        engagements: []

- name: scouts-see-what-they-cover
  rules: [recon-cover, recon-decision]
  base: steppes
  working: >-
    Red's platoon covers steppe in full, and halves to 1/2 against Blue's screen, whose platoon is
    twice what defence needs. Blue hides its guns, and Red reckons half of the 6 platoons' 600.
  position:
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      eyes: {nation: red, place: s6, equipment: "platoon: 1", experience: regular}
      b: {nation: blue, place: s7, equipment: "company: 2; gun: 2"}
      screen: {nation: blue, place: s7, equipment: "platoon: 1", experience: veteran}
  turns:
    - orders:
        blue: [standing-orders: {scouts: hide}]
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s7]}
          - {recon: {force: eyes, sector: s8}, status: refused, reason: not next to}
          - {recon: {force: eyes, sector: s7}, warnings: []}
          - {recon: {force: eyes, sector: s5}, status: refused}
        blue: [{recon: {force: screen, mission: defensive, sector: s7}, notes: ["Cover: 200%"]}]
      questions:
        - rule: recon-cover
          about: Red learn
          facts: {Its heavy weapons: Hide}
          suggests: {report: At least 3 platoons., points: 300, zone: large}
        - {rule: recon-cover, about: Blue learn, answer: {report: A whole army., zone: large}}
      briefed:
        red: [At least 3 platoons. Reckoned at 300 points. Your set-up zone is large]
        blue: [A whole army]
      tables:
        sightings:
          - {nation: red, place: s7, seen: June 1941, source: recon, about: blue, points: 300}
          - {nation: blue, text: A whole army.}

- name: scouts-report-with-no-battle-and-fight-if-caught-alone
  rules: [recon-cover, enemy-reports]
  base: steppes
  position:
    house_rules: {sighting_turns: 1}
    units:
      eyes: {nation: red, place: s6, equipment: "platoon: 1", experience: regular}
      b: {nation: blue, place: s7, equipment: "company: 1; tank: 2"}
  turns:
    - orders:
        gm: [release-report: {team: blue, sector: s2, text: Tanks are massing., source: spy}]
      news: {blue: ["Spy, Steppe 2: Tanks are massing."]}
      not_told: {red: [massing]}
    - stage: movement
      orders:
        red: [recon: {force: eyes, sector: s7}]
      news: {red: ["Recon, Steppe 7: About 3 platoons and 2 vehicles. Reckoned at 500 points."]}
    - {}
    - stage: movement
      orders:
        red: [recon: {force: eyes, sector: s7}]
        blue: [move: {force: b, path: [s6]}]
      tables:
        engagements: [{force: eyes, part: fights}, {force: b}]
    - stage: battles
      results: {s6: {verdict: {winner: draw}}}
      tables:
        sightings: [{nation: red, seen: July 1941}, {nation: blue, seen: July 1941}]

- name: an-attacker-stops-after-its-recon-briefing
  rules: [recon-decision]
  base: steppes
  position: &probe
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      eyes: {nation: red, place: s6, equipment: "platoon: 1", experience: regular}
      b: {nation: blue, place: s7, equipment: "company: 3"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s7], briefing: yes}
          - recon: {force: eyes, sector: s7}
      asked: {red: [does the attack go in? it goes in], blue: []}
      briefed: {red: [Reckoned at 900 points]}
    - stage: recon
      orders:
        red: [recon-decision: {battle: 1-s7, choice: stop}]
        blue: [{recon-decision: {battle: 1-s7, choice: stop}, rejected: {battle: does not wait}}]
      news: {blue: [Red calls off its attack]}
      tables:
        battles: [{kind: called-off, over: yes}]
        forces: {a: {place: s6}}
        sectors: {s7: {contested: no}}

- name: a-call-off-condition-goes-by-what-recon-reckons
  rules: [recon-decision]
  base: steppes
  position: *probe
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - standing-orders: {force: a, call_off: 800}
          - move: {force: a, path: [s7]}
          - recon: {force: eyes, sector: s7}
      questions:
        - {rule: recon-decision, suggests: {stop: yes}}
      tables:
        forces: {a: {place: s6}}
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
      questions:
        - {rule: recon-decision, facts: {Its recon: Nothing}, suggests: {stop: no}, answer: {stop: yes}}
      tables:
        forces: {a: {place: s6}}
    - orders:
        red: [standing-orders: {force: a}]
      tables:
        standing_orders: []

- name: a-decision-outranks-the-condition
  rules: [recon-decision]
  base: steppes
  position: *probe
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s7], briefing: yes, call_off: 100}
          - recon: {force: eyes, sector: s7}
      asked: {red: [your call-off condition applies]}
    - stage: recon
      orders:
        red: [recon-decision: {battle: 1-s7, choice: press-on}]
      tables:
        battles: [{kind: played}]

- name: silence-calls-an-attack-off-by-house-rule
  rules: [recon-decision]
  base: steppes
  position:
    house_rules: {silence_stops: yes}
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7], briefing: yes}]
    - stage: recon
      news: {red: ["With no answer, it is called off"]}
      tables:
        forces: {a: {place: s6}}

- name: troops-without-skis-are-tired-in-snow
  rules: [troop-condition]
  base: steppes
  working: A tenth of 9 squads is 1, to the nearest, and of 3 HQs none.
  position:
    items:
      skiers: {name: Ski squad, kind: squad, ski: yes, green: 30}
    sectors: {s7: {weather: snow}}
    units:
      a: {name: Rifles, nation: red, place: s6, equipment: "company: 1"}
      b: {name: Skiers, nation: blue, place: s7, equipment: "skiers: 9; platoon-hq: 3"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
      questions:
        - {rule: troop-condition, about: Rifles, suggests: {fitness: tired}, answer: {fitness: exhausted, losses: 10, delay: 2}}
      briefed: {red: ["fighting in snow: exhausted and 2 game turns late. Lost: 1 × Rifle squad"]}
      not_told: {blue: [fighting in snow]}
      tables:
        units: {a: {equipment: "squad: 8; platoon-hq: 3; company-hq: 1", paid: 275}}

- name: the-wounded-come-back-as-points
  rules: [wounded-return, post-battle-orders]
  base: steppes
  working: >-
    Red loses 4 squads, 40 men. 40 x 2/3 = 26 are wounded, for 26 points in turn 3. Blue loses 50
    men, 20 of them prisoners. The GM makes 9 of the other 30 wounded, at 1.5 points: 13.
  position:
    units:
      a: {name: Rifles, nation: red, place: s6, equipment: "company: 2"}
      b: {name: Garrison, nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
    - stage: battles
      results:
        s7:
          table: |
            Code, Equipment, Lost, Promoted
            R1, Rifle squad, 4, yes
            B1, Rifle squad, 5,
          verdict: {winner: attacker}
          aftermath: {blue: {prisoners: 20, hq_taken: yes}}
      questions:
        - {rule: wounded-return, about: of Red, suggests: {wounded: 26, seen: The enemy ended with about 2 platoons., points: 200}}
        - {rule: wounded-return, about: of Blue, facts: {Most wounded: "20"}, answer: {wounded: 9, each: 1.5, turns: 3}}
        - {rule: post-battle-orders, about: Garrison, suggests: {sector: s8}}
      news:
        red: ["26 men are wounded and 14 dead. 26 points can be spent in August 1941", is now regular]
        blue: [13 points can be spent in September 1941, Garrison withdraws to Steppe 8]
      tables:
        deliveries: [{nation: red, amount: 26, due: August 1941}, {nation: blue, amount: 13}]
        prisoners: [{nation: red, of: blue, men: 20, battalion_hq: yes}]
        sightings: [{nation: red, source: battle}]
        sectors: {s7: {nation: red, contested: no, taken: June 1941}}
        units: {a: {experience: regular}}

- name: captured-in-turn-one
  rules: [equipment-recovery]
  source: book
  base: steppes
  working: 1 + 2 = 3. Red cannot field the halftrack, whose conscript price is 60.
  position: &column
    units:
      a: {nation: red, place: s6, equipment: "company: 2"}
      b: {nation: blue, place: s7, equipment: "tank: 2; truck: 1; halftrack: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
    - stage: battles
      results:
        s7:
          table: &all-lost "Code, Destroyed\nB1, yes"
          verdict: {winner: attacker}
          aftermath: {blue: {abandoned: {tank: 1, truck: 1, halftrack: 1}}}
      questions:
        - rule: equipment-recovery
          facts: {Knocked out or burning: 1 × Medium tank}
          suggests: {items: {tank: 1, truck: 1, halftrack: 1}, by: red}
      entries: {equipment-recovery: {treasury: {red: 60}}}
      tables:
        equipment_in_units: {red truck: 1, red tank: 0, red halftrack: 0, blue tank: 0}
        prizes: [{item: tank, count: 1, due: August 1941}]
    - tables:
        equipment_in_units: {red tank: 0}
    - stage: movement
      tables:
        equipment_in_units: {red tank: 1}
        prizes: []

- name: the-gm-lets-an-owner-recover-its-own
  rules: [equipment-recovery]
  base: steppes
  position: *column
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
    - stage: battles
      results: {s7: {verdict: {winner: draw}, table: *all-lost}}
      questions:
        - {rule: equipment-recovery, answer: {items: {tank: 5}, by: blue}}
      news: {blue: [you recovered 2 × Medium tank]}
      tables:
        units: {b: {equipment: "tank: 2"}}

- name: a-withdrawal-needs-points-in-hand
  rules: [post-battle-orders]
  base: steppes
  working: >-
    The tanks met the enemy with 3 MP in hand. The company had 0.5 after a farm, and needs 0.75 to
    go back into one. The defender stood still and has all 2.
  position:
    sectors: {s6: {terrain: farm}, s7: {terrain: farm}}
    units:
      foot: {name: Rifles, nation: red, place: s6, equipment: "company: 1"}
      tanks: {nation: red, place: s6, equipment: "light-tank: 3"}
      rear: {nation: red, place: s1, equipment: "squad: 1"}
      b: {name: Garrison, nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: foot, path: [s7]}, move: {force: tanks, path: [s7]}]
    - stage: battles
      orders:
        red:
          - {post-battle-order: {force: foot, sector: s6}, status: refused, reason: needs 0.75 MP}
          - {post-battle-order: {force: tanks, sector: s8}, status: refused, reason: not a friendly sector}
          - post-battle-order: {force: tanks, sector: s6}
          - {post-battle-order: {force: rear, sector: s2}, status: refused, reason: in no battle}
        blue:
          - post-battle-order: {force: b, sector: s8, if_beaten: yes, text: Search the barns}
      results: {s7: {verdict: {winner: defender}}}
      questions:
        - {rule: post-battle-orders, about: Rifles, facts: {Can withdraw to: Nowhere}, suggests: {surrenders: no}}
        - {rule: post-battle-orders, about: Garrison, suggests: {surrenders: no}, answer: {report: They are empty.}}
      news: {red: [Rifles is still in Farm 7, "Farm 7 is contested: the enemy has troops there too."], blue: [They are empty]}
      tables:
        forces: {foot: {place: s7}, tanks: {place: s6}, b: {place: s7}}
        sectors: {s7: {nation: blue, contested: yes}}

- name: beaten-militia-surrenders
  rules: [post-battle-orders]
  base: steppes
  position:
    units:
      a: {nation: red, place: s6, equipment: "company: 1"}
      b: {nation: blue, place: s7, equipment: "company: 1", service: militia}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
    - stage: battles
      results: {s7: {verdict: {winner: draw, field: attacker}}}
      news: {blue: [a draw. The field is held by Red.]}
      tables:
        prisoners: [{nation: red, men: 108}]
        sectors: {s7: {nation: red}}

- name: a-breakthrough-follows-a-win
  rules: [breakthrough]
  base: steppes
  position: &exploit
    forces: {group: {nation: red, name: Group, place: s6}}
    units:
      foot: {nation: red, place: s6, force: group, equipment: "company: 1"}
      tanks: {name: Tanks, nation: red, place: s6, force: group, equipment: "tank: 9"}
      b: {nation: blue, place: s7, equipment: "company: 1"}
      depot: {nation: blue, place: s8, equipment: "squad: 2"}
  turns:
    - {}
    - &attack-with-a-reserve
      stage: movement
      orders:
        red:
          - {breakthrough: {force: group, units: [tanks], sector: s9}, status: refused, reason: not next to}
          - breakthrough: {force: group, units: [tanks], sector: s8}
          - move: {force: group, path: [s7]}
        blue: [{breakthrough: {force: b, sector: s6}, status: refused, reason: no order to attack}]
      questions:
        - {rule: battle-odds, facts: {Attackers: 300 points}}
    - stage: battles
      results:
        s7: {table: "Code, Destroyed\nB1, yes", verdict: {winner: attacker}}
      questions:
        - {rule: battle-odds, about: breaks through, suggests: {winner: attacker, attackers: 5, defenders: 50}}
      news: {red: [breaks through to Steppe 8], blue: [withdraws to Steppe 9]}
      tables:
        sectors: {s7: {nation: red}, s8: {nation: red}}
        units: {tanks: {place: s8}, depot: {place: s9, equipment: "squad: 1"}}

- name: no-breakthrough-after-a-draw
  rules: [breakthrough]
  base: steppes
  position: *exploit
  turns:
    - {}
    - *attack-with-a-reserve
    - stage: battles
      results: {s7: {verdict: {winner: draw}}}
      news: {red: [does not break through]}
      tables:
        units: {tanks: {place: s7}}

- name: a-report-does-not-show-whether-it-is-true
  rules: [recon-cover, enemy-reports]
  base: steppes
  working: The GM hides the company in 7, and invents one in the empty sector 8.
  position:
    links: {s5 s8: {}}
    units:
      one: {nation: red, place: s6, experience: regular, equipment: "platoon: 1"}
      two: {nation: red, place: s5, experience: regular, equipment: "platoon: 1"}
      holder: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [recon: {force: one, sector: s7}, recon: {force: two, sector: s8}]
      questions:
        - {rule: recon-cover, about: Steppe 7, answer: {report: No troops were seen., points: 0}}
        - {rule: recon-cover, about: Steppe 8, answer: {report: A company., points: 300}}
      tables:
        sightings: [{place: s7, about: ""}, {place: s8, about: blue}]

- name: hidden-guns-are-not-reckoned
  rules: [recon-cover, recon-decision]
  base: steppes
  working: >
    Scouts see the company's 300 points and the two guns that do not hide, 100. They miss the four that
    do, 400.
  position:
    units:
      scouts: {nation: red, place: s6, experience: regular, equipment: "platoon: 1"}
      holder: {nation: blue, place: s7, equipment: "company: 1; heavy-gun: 4"}
      others: {nation: blue, place: s7, equipment: "gun: 2"}
  turns:
    - orders:
        blue: [standing-orders: {force: holder, scouts: hide}]
    - stage: movement
      orders:
        red: [recon: {force: scouts, sector: s7}]
      news: {red: [About 3 platoons and 2 guns. Reckoned at 400 points]}

- name: scouts-are-not-also-set-aside
  rules: [breakthrough]
  base: steppes
  position:
    units:
      armour: {nation: red, place: s6, experience: regular, equipment: "light-tank: 9"}
      more: {nation: red, place: s6, equipment: "light-tank: 9"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: armour, path: [s7]}
          - recon: {force: armour, sector: s7}
          - {breakthrough: {force: armour, sector: s8}, status: refused, reason: scout or break through}
          - move: {force: more, path: [s7]}
          - breakthrough: {force: more, sector: s8}
          - {breakthrough: {force: more, sector: s6}, status: refused, reason: scout or break through}

- name: odds-leave-out-a-battery-but-not-the-troops-beside-it
  rules: [battle-odds]
  base: steppes
  working: 1,500 against 300 is 5 to 1, although the defenders are in one unit with a battery.
  position:
    units:
      a: {nation: red, place: s6, equipment: "company: 5"}
      b: {nation: blue, place: s7, equipment: "company: 1; howitzers: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red: [move: {force: a, path: [s7]}]
      questions:
        - {rule: battle-odds, facts: {"Odds, without artillery": 5 to 1}}
      tables:
        battles: [{kind: played}]
