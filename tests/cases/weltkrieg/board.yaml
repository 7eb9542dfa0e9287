- name: ground-changes-hands
  rules: [site-control]
  base: europe
  start: October 1914
  working: Lille goes back to France though Britain retook it, and its factory stays captured.
  position:
    factories: {fives: {name: Fives, nation: france, place: lille, kind: weaponry, level: 4}}
  turns:
    - orders:
        gm:
          - control: {site: lille, holder: germany, turn: 2}
          - {control: {site: lille, holder: france, turn: 2}, status: refused, reason: already says}
          - {control: {site: lille, holder: france, turn: 1}, status: refused, reason: Put this line first}
          - control: {site: lille, holder: britain, turn: 5}
          - control: {site: warsaw, holder: germany}
          - {control: {site: metz, holder: italy}, status: refused, reason: Italy is neutral}
          - {control: {site: metz, holder: france, turn: 8}, rejected: {turn: turns 1 to 7}}
          - rail-cut: {railway: berlin essen}
          - {rail-restored: {railway: berlin essen}, status: refused, reason: already says}
          - zoc-entered: {site: metz}
      questions: []
      news: {everyone: [Warsaw has passed from Russia to Germany]}
      tables:
        sites: {lille: {nation: france}, warsaw: {nation: germany, home: russia}, metz: {enemy_zoc: yes}}
        factories: {fives: {captured: yes}}
        railways: {berlin essen: {cut: yes}}
    - orders: {gm: [rail-restored: {railway: berlin essen}, zoc-cleared: {site: metz}]}
      tables: {sites: {metz: {enemy_zoc: no}}, railways: {berlin essen: {cut: no}}}

- name: taking-nish-brings-in-bulgaria
  rules: [bulgaria-nish-trigger]
  base: europe
  position: {sites: {nish: {landmarks: [nish]}}}
  turns:
    - orders: {gm: [control: {site: nish, holder: austria-hungary}]}
      tables: {nations: {bulgaria: {side: central}}}

- name: germany-counts-though-an-ally-went-first
  rules: [neutrality-violation]
  base: europe
  turns:
    - orders:
        gm:
          - neutral-entered: {neutral: switzerland, invader: austria-hungary}
          - control: {site: bern, holder: germany}
      tables: {nations: {switzerland: {side: entente, violated_by: germany}}}

- name: losses-moves-and-supply
  rules: [site-control, division-equivalents]
  base: europe
  start: October 1914
  working: 20 - 12 moved - 3 spent = 5 at Essen, and 12 - 10 = 2 at Metz.
  position:
    units:
      guard: {name: Guard, nation: germany, full: 6, place: berlin}
      drafts: {name: Drafts, nation: germany, arm: rpl, full: 4, place: berlin}
      sappers: {name: Sappers, nation: germany, arm: engineer, size: regiment, place: berlin}
    supply: {germany essen: 20, germany berlin: 4, austria-hungary berlin: 4}
  turns:
    - orders:
        gm:
          - unit-strength: {unit: guard, strength: 4}
          - {unit-strength: {unit: guard, strength: 7}, rejected: {strength: 6 SP at most}}
          - {unit-eliminated: {unit: guard}, status: refused, reason: already says}
          - unit-strength: {unit: drafts, strength: 0}
          - unit-moved: {unit: guard, place: metz, hexes: 2}
          - unit-disturbed: {unit: sappers, turn: 3}
          - unit-surrendered: {unit: sappers, turn: 4}
          - supply-moved: {site: essen, points: 12, to: metz}
          - supply-spent: {site: metz, points: 10}
          - {supply-spent: {site: essen, points: 9}, status: refused, reason: Essen has 8}
          - supply-spent: {site: essen, points: 3}
          - {supply-spent: {site: berlin, points: 1}, status: refused, reason: Say whose}
          - supply-spent: {site: berlin, points: 1, owner: austria-hungary}
          - board-dm: {power: germany, points: 12}
          - {board-dm: {power: italy, points: 1}, status: refused, rule: neutral-economies}
      not_told: {france: [12 DM]}
      tables:
        units: [{name: Guard, losses: 2, place: metz, hexes: 2}, {name: Sappers, status: dead}]
        nations: {germany: {surrendered: 0.25}}
        supply: {germany essen: 5, germany metz: 2, austria-hungary berlin: 3}
        demoralization: {germany: 12}

- name: open-books-show-the-enemy
  rules: [month-and-turns]
  base: europe
  position: {house_rules: {open_books: {value: "yes"}}, demoralization: {germany: 77}}
  turns: [summaries: {france: [Germany | 0 | 0 | 0 | 77]}]

- name: a-capture-ends-the-takers-zoc
  rules: [site-control, resource-output]
  base: europe
  working: Lille's 3 coal flow to Germany. Brussels is reported in a ZOC afresh, so its 2 do not.
  position:
    sites: {lille: {enemy_zoc: yes}, metz: {enemy_zoc: yes}}
    railways: {lille metz: {cut: no}}
    resource_centres: {lille coal: {output: 3}, brussels coal: {output: 2}}
  turns:
    - orders:
        gm:
          - zoc-entered: {site: brussels}
          - control: {site: brussels, holder: germany}
          - control: {site: lille, holder: germany}
      tables:
        sites: {lille: {enemy_zoc: no}, brussels: {enemy_zoc: yes}, metz: {enemy_zoc: yes}}
        stockpiles: {germany coal: 3}

- name: the-coast-is-reported-one-way-only
  rules: [port-open-lane]
  base: gallipoli
  turns:
    - orders:
        gm:
          - lane-shut: {port: maidos}
          - {lane-opened: {port: maidos}, status: refused, reason: already says}
          - coast-held: {hex: h3810, holder: britain}
          - {coast-held: {hex: h3810, holder: ottoman-empire}, status: refused}
          - coast-occupied: {hex: h3710, troops: britain}
          - {coast-occupied: {hex: h3710}, status: refused}
          - strait-held: {strait: dardanelles}
          - {strait-held: {strait: dardanelles, holder: germany}, status: refused}
      tables: {ports: {maidos: {shut: yes}}, coastal_hexes: {h3810: {holder: britain}}}
