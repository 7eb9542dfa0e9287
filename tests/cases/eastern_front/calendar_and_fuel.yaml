- name: week-of-29-june
  rules: [weekly-calendar]
  base: east
  source: book
  working: 22 June + 7 days; 5 days before to 1 after.
  turns:
    - date: 29 June 1941
      questions: []
      news: {everyone: ["Turn 2, dated 29 June 1941, covers 24 June 1941 to 30 June 1941"]}

- name: another-start-date-moves-the-seasons
  rules: [weekly-calendar, seasons]
  base: east
  turn_1: 13 October 1941
  working: Turn 1 is before the 15th. Turn 2, on the 20th, is the first of autumn.
  turns:
    - news:
        everyone: ["Turn 1, dated 13 October 1941, covers 8 October 1941", From 20 October 1941 it is autumn]

- name: the-seasons-of-the-first-year
  rules: [seasons, season-move-limits]
  base: east
  start: 12 October 1941
  working: Autumn is turns 18 to 21, winter 25 to 41 and spring 39 to 42.
  turns:
    - summaries:
        germany: ["13 October 1941, fair weather | any | any", "20 October 1941, autumn | 1 | any"]
    - date: 9 November 1941
      summaries:
        soviet-union: ["10 November 1941, autumn | 1 | any", "17 November 1941, fair weather | any | any"]
    - date: 30 November 1941
      summaries:
        germany: ["1 December 1941, fair weather | any | any", "8 December 1941, winter | 1 | 2"]
        soviet-union: ["8 December 1941, winter | any | any"]
    - date: 8 March 1942
      summaries:
        germany: ["9 March 1942, winter | 1 | 2", "16 March 1942, winter and spring | 1 | 2"]
        soviet-union: ["16 March 1942, winter and spring | 1 | any"]
    - date: 5 April 1942
      summaries:
        germany: ["6 April 1942, spring | 1 | any", "13 April 1942, fair weather | any | any"]

- name: spring-may-end-the-winter
  rules: [seasons, winter-breakdown]
  base: east-armies
  start: 15 March 1942
  position:
    house_rules: {seasons_overlap: no}
  turns:
    - orders:
        germany:
          - {road-move: {division: pz1, to: warsaw}, warnings: []}
      summaries: {germany: ["16 March 1942, spring | 1 | any"]}

- name: two-divisions-two-moves
  rules: [road-move, fuel-spending, fuel-reserve]
  base: east
  source: book
  working: 43 + 3 - 2; 43 + 4.
  position:
    locations: {minsk: {nation: germany}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: minsk, equipment: "pz-iii: 40"}
      pz3: {name: 3rd Panzer, nation: germany, place: minsk, equipment: "pz-iii: 40"}
  turns:
    - orders:
        germany:
          - {road-move: {division: pz1, to: field-b}, cost: {fuel: 1}}
          - {road-move: {division: pz3, to: field-b}, cost: {fuel: 1}}
      entries:
        fuel-spending: {fuel: {germany: -2}}
        fuel-reserve: {fuel: {germany: 3, soviet-union: 4}}
      tables:
        fuel: {germany: 44, soviet-union: 47}
      not_told: {soviet-union: ["44"]}

- name: no-gain-in-the-first-week
  rules: [fuel-reserve]
  base: east
  position:
    house_rules: {first_week_gain: no, starting_fuel: "germany: 20"}
  turns:
    - tables: {fuel: {germany: 20, soviet-union: 43}}
    - tables: {fuel: {germany: 23, soviet-union: 47}}

- name: both-oil-fields
  rules: [oil-fields, fuel-reserve]
  base: east
  source: book
  start: 12 July 1942
  working: Turns 56 and 57 give 3 and 4. From turn 58 it is 3 + 0.5 and 4 - 1.
  position:
    locations: {kiev: {nation: germany}, field-e: {nation: germany}, poltava: {nation: germany}, kharkov: {nation: germany}, maikop: {nation: germany}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: maikop, equipment: "pz-iii: 40"}
  turns:
    - entries: {fuel-reserve: {fuel: {germany: 3, soviet-union: 4}}}
    - orders:
        germany: [{road-move: {division: pz1, to: grozny}}]
      entries: {fuel-reserve: {fuel: {germany: 3, soviet-union: 4}}}
    - stage: battles
      results: {grozny: {verdict: {winner: germany}}}
    - date: 26 July 1942
      entries: {oil-fields: {fuel: {germany: 3.5, soviet-union: 3}}}
      tables: {fuel: {germany: 51.5, soviet-union: 54}}
    - corrections: {locations: {grozny: {nation: soviet-union}}}
      entries: {fuel-reserve: {fuel: {germany: 3, soviet-union: 4}}}

- name: the-oil-may-be-lost-for-good
  rules: [oil-fields]
  base: east
  position:
    house_rules: {lasting_losses: yes}
    locations: {maikop: {nation: germany}, grozny: {nation: germany}}
  turns:
    - entries: {oil-fields: {fuel: {germany: 3.5, soviet-union: 3}}}
    - corrections: {locations: {grozny: {nation: soviet-union}}}
      entries: {oil-fields: {fuel: {germany: 3.5, soviet-union: 3}}}

- name: a-move-that-cannot-be-paid-for-does-not-stop-the-next
  rules: [fuel-spending, train-load]
  base: east
  working: 0.5 + 4 = 4.5. Loads of 160, 100 and 10 take 4, 2 and 1 trains, and half a move is left.
  position:
    fuel: {soviet-union: 0.5}
    forces:
      heavy: {name: Heavy, nation: soviet-union, place: moscow, equipment: "kv-1: 80"}
      medium: {name: Medium, nation: soviet-union, place: moscow, equipment: "t-34: 100"}
      medium2: {name: Second, nation: soviet-union, place: moscow, equipment: "t-34: 51"}
      light: {name: Light, nation: soviet-union, place: moscow, equipment: "t-26: 20; truck: 90; squad: 400"}
      last: {name: Last, nation: soviet-union, place: moscow, equipment: "t-26: 20"}
  turns:
    - orders:
        soviet-union:
          - {train: {force: medium, to: vyazma}, cost: {fuel: 2}}
          - {train: {force: heavy, to: vyazma}, status: refused, rule: fuel-spending, reason: "4 needed, 2.5 left", cost: {}}
          - {train: {force: light, to: vyazma}, cost: {fuel: 1}}
          - {train: {force: medium2, to: vyazma}, status: refused, reason: "2 needed, 1.5 left"}
          - {road-move: {division: heavy, to: gorky}, cost: {fuel: 1}}
          - {road-move: {division: last, to: gorky}, status: refused, rule: fuel-spending}
      tables:
        fuel: {soviet-union: 0.5}
        forces: {heavy: {place: gorky}, medium2: {place: moscow}, light: {place: vyazma}, last: {place: moscow}}

- name: german-winter
  rules: [seasons, season-move-limits, winter-breakdown]
  base: east-armies
  start: 14 December 1941
  working: 10 - 1 - 2 = 7. 25% of 40 and of 12 is 10 and 3.
  position:
    fuel: {germany: 7}
    locations: {kiev: {nation: germany}}
    forces:
      mech2: {place: field-b}
      pz2: {name: 2nd Panzer, nation: germany, place: field-a, equipment: "pz-iii: 40"}
      pz3: {name: 3rd Panzer, nation: germany, place: warsaw, equipment: "pz-iii: 40"}
      pz4: {name: 4th Panzer, nation: germany, place: warsaw, equipment: "pz-iii: 40"}
      pz5: {name: 5th Panzer, nation: germany, place: warsaw, equipment: "pz-iii: 40"}
  turns:
    - orders:
        germany:
          - {road-move: {division: pz1, to: minsk}, warnings: ["10 x Pz III and 3 x Pz IV, fit again on 28 December"]}
          - {road-move: {division: pz2, to: minsk}, status: refused, rule: season-move-limits, cost: {}}
          - {train: {force: pz3, to: kiev}, warnings: []}
          - {train: {force: pz4, to: kiev}}
          - {train: {force: pz5, to: kiev}, status: refused, rule: season-move-limits}
      tables: {fuel: {germany: 7}}
      briefed: {germany: ["30 x Pz III and 9 x Pz IV. Damaged and left behind: 10 x Pz III and 3 x Pz IV"]}
      not_told: {soviet-union: [left behind, Pz III]}
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
    - orders:
        soviet-union: [{road-move: {division: mech2, to: minsk}, warnings: []}]
      briefed: {germany: ["40 x Pz III and 12 x Pz IV. Damaged but on the map: 10 x Pz III"]}
    - stage: battles
      results: {minsk: {verdict: {winner: germany}}}
      tables: {breakdowns: []}

- name: each-winter-move-has-its-own-clock
  rules: [winter-breakdown]
  base: east-armies
  start: 14 December 1941
  working: 25% of 40 and 12, then of the 30 and 9 still fit, which is 7.5 and 2.25, so 8 and 2.
  turns:
    - orders: {germany: [{road-move: {division: pz1, to: warsaw}}]}
    - orders:
        germany: [{road-move: {division: pz1, to: field-a}, warnings: ["8 x Pz III and 2 x Pz IV"]}]
      tables:
        breakdowns: [{force: pz1, equipment: "pz-iii: 8; pz-iv: 2", fit_from: 4 January 1942}]

- name: the-damaged-outlive-a-lost-attack
  rules: [winter-breakdown, retreat]
  base: east-armies
  start: 14 December 1941
  working: Only 30 and 9 are there to be lost. The 10 and 3 that broke down retreat.
  turns:
    - orders: {germany: [{road-move: {division: pz1, to: minsk}}]}
    - stage: battles
      results:
        minsk:
          verdict: {winner: soviet-union}
          table: "Code, Destroyed\nG1, yes"
      tables:
        forces: {pz1: {place: warsaw, equipment: "pz-iii: 10; pz-iv: 3"}}

- name: a-big-division-uses-both-winter-trains
  rules: [season-move-limits, train-load]
  base: east
  start: 14 December 1941
  position:
    locations: {minsk: {nation: germany}}
    forces:
      pz1: {name: 1st Panzer, nation: germany, place: warsaw, equipment: "pz-iii: 60"}
      pz2: {name: 2nd Panzer, nation: germany, place: warsaw, equipment: "pz-iii: 10"}
      one: {name: First, nation: soviet-union, place: moscow, equipment: "t-34: 10"}
      two: {name: Second, nation: soviet-union, place: moscow, equipment: "t-34: 10"}
  turns:
    - orders:
        germany:
          - {train: {force: pz1, to: minsk}, cost: {fuel: 2}}
          - {refit: {division: pz2}, status: refused, rule: season-move-limits}
        soviet-union:
          - {road-move: {division: one, to: gorky}, warnings: []}
          - {road-move: {division: two, to: gorky}, cost: {fuel: 1}}

- name: one-road-move-in-the-mud
  rules: [season-move-limits]
  base: east
  start: 19 October 1941
  position:
    forces:
      one: {name: First, nation: soviet-union, place: moscow, equipment: "t-34: 10"}
      two: {name: Second, nation: soviet-union, place: moscow, equipment: "kv-1: 100"}
  turns:
    - orders:
        soviet-union:
          - {road-move: {division: one, to: gorky}}
          - {road-move: {division: two, to: gorky}, status: refused, reason: Road moves in autumn}
          - {train: {force: two, to: gorky}, cost: {fuel: 4}}
