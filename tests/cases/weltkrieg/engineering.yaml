- name: rail-through-woods
  rules: [rail-build-time, rail-build-limits]
  base: sappers
  source: book
  working: 3 x 4 = 12 turns, which are August's 7 and September's first 5.
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513", terrain: woods, completes: havre}
            notes: ["3 × 4 = 12 turns, done at the end of turn 5 of September 1914"]
      tables: {supply: {france paris: 15}}
      summaries: {france: [Sappers (0-4) | turn 5 of September 1914]}
      not_told: {germany: ["2513"]}
    - news: {france: [done at the end of turn 5]}
      tables: {railways: {marseille havre: none}}
    - tables: {railways: {marseille havre: {double: no}}, work_in_hand: [], supply: {france paris: 15}}

- name: bridge-then-track
  rules: [rail-bridge, rail-build-time, month-and-turns]
  base: sappers
  start: March 1916
  working: 3 x 2 = 6 turns and 5 supply, twice. March 3 to 7 and April 1, then April 2 to 7.
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513", terrain: broken, river: minor, turn: 3}
            notes: [end of turn 1 of April 1916, end of turn 7 of April 1916]
          - rail-work: {engineer: miners, hq: gqg, start: "1010", end: "1011", river: major}
            status: refused
            rule: rail-bridge
      tables: {supply: {france paris: 15}}
    - tables: {supply: {france paris: 10}}
    - tables: {wartime_track: [{task: bridge, end: "2513"}, {task: track, end: "2513"}]}

- name: a-bridge-outlasts-the-broken-off-track
  rules: [rail-bridge, rail-build-time]
  base: sappers
  working: The bridge takes turns 1 to 3 and the track 4 to 6. Starting again costs 5, not 10.
  turns:
    - orders:
        france:
          - rail-work: &over {engineer: sappers, hq: gqg, start: "2413", end: "2513", river: minor}
      tables: {supply: {france paris: 10}}
    - orders:
        gm: [unit-disturbed: {unit: sappers, turn: 5}]
        france: [{rail-work: *over, notes: [end of turn 3 of September 1914]}]
      news: {france: [broken off on turn 5]}
      tables: {supply: {france paris: 5}, wartime_track: [{task: bridge}]}

- name: track-waits-on-supply-and-on-its-bridge
  rules: [rail-bridge]
  base: sappers
  position: {supply: {france paris: 10}}
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513", terrain: woods, river: minor}
          - rail-work: {engineer: miners, hq: gqg, start: "1010", end: "1011", terrain: woods, river: minor}
    - orders: {gm: [unit-moved: {unit: miners, place: paris, turn: 7}]}
      news: {france: ["not begun", broken off on turn 7]}
      tables: {work_in_hand: [{task: bridge, engineer: sappers}]}

- name: a-line-grows-from-finished-track
  rules: [rail-build-limits, rail-double-track]
  base: sappers
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513"}
          - {rail-work: {engineer: miners, hq: gqg, start: "2513", end: "2613"}, status: refused, reason: Start on turn 4}
          - {rail-work: {engineer: sappers, hq: gqg, start: "2513", end: "2613", turn: 4}, notes: [turn 6 of August]}
          - {rail-work: {engineer: sappers, hq: gqg, start: "0101", end: "0102", turn: 7}, status: refused, reason: is in 2613}
          - {rail-work: {engineer: miners, hq: gqg, start: "2513", end: "2413", turn: 7}, status: refused, reason: already built}
          - {rail-work: {engineer: miners, hq: gqg, start: "0101", end: "0102", terrain: other}, status: refused, reason: may cross only}
          - {rail-work: {engineer: miners, hq: gqg, start: "0101", end: "0103"}, rejected: {end: one hex at a time}}
          - {rail-work: {engineer: miners, hq: gqg, start: Paris, end: "0103"}, rejected: {start: Write a hex}}
          - {rail-work: {engineer: gqg, hq: gqg, start: "0101", end: "0102"}, rejected: {engineer: not an engineer}}

- name: doubling-two-hexes-at-once
  rules: [rail-double-track]
  base: sappers
  working: Each pays 5 and takes 3 x 2 turns, with no bridge for the river.
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, task: double, start: "2413", end: "2513", terrain: desert, river: major}
            notes: [turn 6 of August]
          - rail-work: {engineer: miners, hq: gqg, task: double, start: "2513", end: "2613", terrain: broken, completes: paris}
      tables: {supply: {france paris: 10}}
    - tables: {railways: {paris marseille: {double: yes}}}

- name: cancelled-work-is-lost
  rules: [rail-build-time]
  base: sappers
  position:
    work_in_hand:
      spur: {nation: france, task: track, engineer: sappers, place: marseille, start: "2413", end: "2513", starts: turn 1 of August 1914, ends: turn 5 of September 1914}
  turns:
    - orders: {france: [cancel-work: {work: spur}]}
      tables: {work_in_hand: [], wartime_track: [], supply: {france paris: 20}}

- name: port-repair-from-nothing
  rules: [port-repair, port-capacity]
  base: sappers
  source: book
  working: Capacities 2, 6, 18, 36 and 108, each / 2 x 3. The 162nd turn is the first of the 24th month.
  position: {ports: {marseille: {printed: 5, damage: 5}}}
  turns:
    - orders:
        france:
          - port-work: {engineer: sappers}
            notes: [Level 1 after 3 turns, Level 2 after 9 turns, Level 3 after 27 turns, Level 4 after 54 turns, Level 5 after 162 turns]
          - {port-work: {engineer: miners}, status: refused, reason: adds nothing}
      news: {france: ["Turn 3: engineers leave Marseille at level 1"]}
      not_told: {germany: [engineers leave Marseille]}
    - news: {france: ["Turn 2: engineers leave Marseille at level 2"]}
      tables: {ports: {marseille: {damage: 4, repaired: 2}}}
    - {date: November 1914, news: {france: ["Turn 6: engineers leave Marseille at level 3"]}}
    - {date: March 1915, news: {france: ["Turn 5: engineers leave Marseille at level 4"]}}
    - {date: July 1916, news: {france: ["Turn 1: engineers leave Marseille at level 5"]}}
    - tables: {ports: {marseille: {damage: 0, repaired: 0}}, work_in_hand: []}

- name: repair-is-usable-next-turn-and-stops-with-its-engineer
  rules: [port-repair, port-capacity]
  base: sappers
  working: The first step ends on turn 3. The second would have ended on turn 6.
  position:
    ports: {marseille: {damage: 4}}
    supply: {france marseille: 2}
    shipping: {france transport liguria: 2}
  turns:
    - orders:
        france:
          - port-work: {engineer: sappers}
          - {sea-transport: {supply: 2, start: marseille, end: genoa, turn: 3}, status: refused, reason: inoperative}
          - {sea-transport: {supply: 2, start: marseille, end: genoa, turn: 4}, notes: ["Turn 4: loads 2 supply"]}
    - orders: {gm: [unit-moved: {unit: sappers, place: paris, turn: 6}]}
      tables: {ports: {marseille: {damage: 3, repaired: 0}}, work_in_hand: []}

- name: port-wrecked-and-taken
  rules: [port-demolition, port-capture]
  base: sappers
  working: Only the 5 beats the level. 3 - 3 = 0.
  turns:
    - orders: {france: [port-work: {engineer: sappers, task: demolition, turns: 3}]}
      dice: {turn 1: [4], turn 2: [5], turn 3: [3]}
      news:
        britain: ["Turn 2: engineers leave Marseille at level 3 (−1), with capacity 18"]
        france: [a 4 does not beat level 4, a 3 does not beat level 3]
    - orders: {gm: [control: {site: marseille, holder: germany, turn: 4}, control: {site: kiel, holder: russia}]}
      news: {everyone: [falls to level 0 (Inop), falls to level 1 (−3)]}
      tables: {ports: {marseille: {damage: 4}, kiel: {damage: 3}}}

- name: lane-to-port-3911
  rules: [port-open-lane]
  base: seaways
  source: book
  working: One whole lane is enough, and both run through 3812.
  position:
    sites: {maidos: {nation: britain}}
    ports: {maidos: {shut: yes}}
    coastal_hexes:
      h3811: {name: 7-6 3811, holder: britain}
      h3812: {name: 7-6 3812, holder: britain}
      h3713: {name: 7-6 3713, holder: france}
      h3912: {name: 7-6 3912, holder: ottoman-empire}
      h3813: {name: 7-6 3813, holder: britain}
      h3714: {name: 7-6 3714, holder: britain}
    lanes:
      north: {name: North, port: maidos, hexes: [h3811, h3812, h3713]}
      south: {name: South, port: maidos, hexes: [h3912, h3812, h3813, h3714]}
  turns:
    - questions: [{rule: port-open-lane, suggests: {open: yes}}]
      tables: {ports: {maidos: {shut: no}}}
    - orders: {gm: [coast-held: {hex: h3912, holder: britain}, coast-held: {hex: h3811, holder: ottoman-empire}]}
      questions: [{rule: port-open-lane, suggests: {open: yes}}]
    - orders: {gm: [coast-held: {hex: h3811, holder: britain}, coast-held: {hex: h3812, holder: ottoman-empire}]}
      questions: [{rule: port-open-lane, suggests: {open: no}}]
      tables: {ports: {maidos: {shut: yes}}}

- name: the-enemy-on-a-river-bank
  rules: [port-open-lane]
  base: seaways
  working: The GM overrules the suggestion, and that stands until the facts change.
  position:
    coastal_hexes: {bank: {name: "1204"}}
    lanes: {seine: {name: Seine, port: havre, banks: [bank]}}
  turns:
    - questions: []
    - orders: {gm: [coast-occupied: {hex: bank, troops: germany}, lane-shut: {port: genoa}]}
      questions: [{rule: port-open-lane, suggests: {open: no}, answer: {open: yes}}]
      tables: {ports: {havre: {shut: no}, genoa: {shut: yes}}}
    - orders: {gm: [lane-opened: {port: genoa}]}
      questions: []
      tables: {ports: {havre: {shut: no}, genoa: {shut: no}}}

- name: track-beyond-a-broken-off-hex-is-lost-too
  rules: [rail-build-limits]
  base: sappers
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513"}
          - rail-work: {engineer: miners, hq: gqg, start: "2513", end: "2613", turn: 4}
    - orders: {gm: [unit-disturbed: {unit: sappers, turn: 3}]}
      tables: {wartime_track: [], work_in_hand: []}

- name: the-enemys-work-in-hand-bars-nothing
  rules: [rail-build-limits, rail-bridge]
  base: sappers
  working: Germany pays for its own bridge and track, 5 + 5, and learns nothing of the French work.
  position:
    units:
      pioneers: {name: Pioneers, nation: germany, arm: engineer, place: kiel}
      ohl: {name: OHL, nation: germany, arm: hq, place: kiel}
    supply: {germany kiel: 12}
  turns:
    - orders:
        france: [rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513", river: minor}]
        germany: [rail-work: {engineer: pioneers, hq: ohl, start: "2413", end: "2513", river: minor}]
      not_told: {germany: [near Marseille]}
      tables: {supply: {germany kiel: 2}}

- name: the-gm-denies-that-one-hex-makes-a-line
  rules: [rail-build-limits]
  base: sappers
  turns:
    - orders:
        france:
          - rail-work: {engineer: sappers, hq: gqg, start: "2413", end: "2513", completes: salonika}
            status: refused
            reason: does not complete the line to Salonika
      questions: [{rule: rail-build-limits, about: Marseille to Salonika, answer: {completes: no}}]
      tables: {supply: {france paris: 20}, work_in_hand: []}
