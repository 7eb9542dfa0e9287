- name: building-times
  rules: [bridge-building, airfield-and-dock-building, road-and-rail-building]
  base: island
  source: book
  working: >-
    A light bridge, a dock and an airfield take 2 company-turns, so 1 turn with two companies. Medium
    and heavy bridges take 4 and 6. A railway takes 3, 5 or 8 turns with one company or two. Each site
    is named for its job and its number of companies.
  position:
    sectors:
      light-1: {number: 50, terrain: steppe, nation: red}
      light-2: {number: 51, terrain: steppe, nation: red}
      medium: {number: 52, terrain: steppe, nation: red}
      heavy: {number: 53, terrain: steppe, nation: red}
      dock-1: {number: 54, terrain: steppe, nation: red, coast: yes}
      dock-2: {number: 55, terrain: steppe, nation: red, coast: yes}
      field-1: {number: 56, terrain: farm, nation: red}
      field-2: {number: 57, terrain: steppe, nation: red}
      steppe-1: {number: 58, terrain: steppe, nation: red}
      steppe-2: {number: 59, terrain: steppe, nation: red}
      woods-1: {number: 60, terrain: woods, nation: red}
      woods-2: {number: 61, terrain: woods, nation: red}
      swamp-1: {number: 62, terrain: swamp, nation: red}
      swamp-2: {number: 63, terrain: swamp, nation: red}
    links:
      s2 light-1: {river: major}
      s2 light-2: {river: major}
      s2 medium: {river: major}
      s2 heavy: {river: major}
      s2 dock-1: {}
      s2 dock-2: {}
      s2 field-1: {}
      s2 field-2: {}
      s2 steppe-1: {}
      s2 steppe-2: {}
      s2 woods-1: {}
      s2 woods-2: {}
      s2 swamp-1: {}
      s2 swamp-2: {}
    units:
      light-1: {nation: red, place: light-1, equipment: "pioneer-company: 1"}
      light-2: {nation: red, place: light-2, equipment: "pioneer-company: 2"}
      medium: {nation: red, place: medium, equipment: "pioneer-company: 1"}
      heavy: {nation: red, place: heavy, equipment: "pioneer-company: 1"}
      dock-1: {nation: red, place: dock-1, equipment: "pioneer-company: 1"}
      dock-2: {nation: red, place: dock-2, equipment: "pioneer-company: 2"}
      field-1: {nation: red, place: field-1, equipment: "pioneer-company: 1"}
      field-2: {nation: red, place: field-2, equipment: "pioneer-company: 2"}
      steppe-1: {nation: red, place: steppe-1, equipment: "pioneer-company: 1"}
      steppe-2: {nation: red, place: steppe-2, equipment: "pioneer-company: 2"}
      woods-1: {nation: red, place: woods-1, equipment: "pioneer-company: 1"}
      woods-2: {nation: red, place: woods-2, equipment: "pioneer-company: 2"}
      swamp-1: {nation: red, place: swamp-1, equipment: "pioneer-company: 1"}
      swamp-2: {nation: red, place: swamp-2, equipment: "pioneer-company: 2"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: bridge, bridge: light, units: [light-1], towards: s2}
          - build: {job: bridge, bridge: light, units: [light-2], towards: s2}
          - build: {job: bridge, bridge: medium, units: [medium], towards: s2}
          - build: {job: bridge, bridge: heavy, units: [heavy], towards: s2}
          - build: {job: dock, units: [dock-1]}
          - build: {job: dock, units: [dock-2]}
          - build: {job: airfield, units: [field-1]}
          - build: {job: airfield, units: [field-2]}
          - build: {job: rail, units: [steppe-1], towards: s2}
          - build: {job: rail, units: [steppe-2], towards: s2}
          - build: {job: rail, units: [woods-1], towards: s2}
          - build: {job: rail, units: [woods-2], towards: s2}
          - build: {job: rail, units: [swamp-1], towards: s2}
          - build: {job: rail, units: [swamp-2], towards: s2}
      tables:
        links: {s2 light-1: {bridge: ""}, s2 light-2: {bridge: light}}
        docks: [{place: dock-2}]
        airfields: [{place: field-2, capacity: 4}]
      news: {everyone: ["Light bridge between Steppe 51 and Steppe 2: finished"]}
      not_told: {blue: [Dock, Airfield in]}
      summaries:
        red: ["Railway between Swamp 63 and Steppe 2 | 18 | 1 of 8 | 7"]
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: enlarge, units: [field-2]}
      tables:
        links: {s2 light-1: {bridge: light}, s2 steppe-2: {rail: no}}
        docks: [{place: dock-1}, {place: dock-2}]
        airfields: [{place: field-1, capacity: 4}, {place: field-2, capacity: 6}]
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: enlarge, units: [field-1]}
          - build: {job: enlarge, units: [field-2]}
            status: refused
            reason: no larger than 6
      tables:
        links: {s2 steppe-1: {rail: yes}, s2 steppe-2: {rail: yes}, s2 medium: {bridge: ""}}
        airfields: {red field-1: {capacity: 6}}
    - {}
    - stage: movement
      tables:
        links: {s2 medium: {bridge: medium}, s2 woods-2: {rail: no}}
    - {}
    - stage: movement
      tables:
        links: {s2 woods-1: {rail: yes}, s2 woods-2: {rail: yes}, s2 heavy: {bridge: ""}}
    - {}
    - stage: movement
      tables:
        links: {s2 heavy: {bridge: heavy}}
    - {}
    - stage: movement
      tables:
        links: {s2 swamp-2: {rail: no}}
    - {}
    - stage: movement
      tables:
        links: {s2 swamp-1: {rail: yes}, s2 swamp-2: {rail: yes}}
        jobs: []

- name: fortifications-by-map-size
  rules: [fortification-work, fortification-level, bunkers-and-pillboxes]
  base: front-line
  working: >-
    9 x 2 = 18 points, level 6: 14/10/4/2/3 on 1 km. Times 0.75 and 1.5, rounded down, that is
    10/7/3/1/2 and 21/15/6/3/4. A pillbox needs level 8. The same sector is attacked three times.
  position:
    units:
      sappers: {nation: red, place: s3, equipment: "pioneer-company: 1"}
      weapons: {nation: red, place: s3, equipment: "machine-gun: 2; gun: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: fortify, units: [sappers]}
            notes: [4 turns to finish it]
    - {}
    - stage: movement
      tables:
        fortifications: {red s3: {points: 18}}
      summaries: {red: ["Farm 3 | 18 | 6 | 0 | 0"]}
    - orders:
        red:
          - buy-bunker: {kind: bunker, unit: weapons}
            cost: {points: 10}
          - buy-bunker: {kind: pillbox, unit: weapons}
            status: refused
            reason: needs level 8, and Farm 3 has level 6
      tables:
        units: {weapons: {equipment: "machine-gun: 1; gun: 1"}}
    - stage: movement
      orders:
        red: [{stop-work: {units: [sappers]}}]
        blue: [{move: {force: foe, path: [s3]}}]
      questions: [{rule: battle-odds, answer: {size: "1000"}}]
      briefed:
        red: ["level 6. On this 1 km map: trenches 14, wire 10, AP mines 4, daisy chains 2, AT mines 3"]
      not_told: {blue: [trenches]}
    - stage: battles
      results: {s3: {verdict: {winner: draw}}}
    - {}
    - stage: movement
      orders:
        blue: [{renew-attack: {force: foe}}]
      questions: [{rule: battle-odds, answer: {size: "500"}}]
      briefed:
        red:
          - "500 m map: trenches 10, wire 7, AP mines 3, daisy chains 1, AT mines 2"
          - "Wooden bunker: Machine gun"
    - stage: battles
      results: {s3: {verdict: {winner: draw}}}
    - {}
    - stage: movement
      orders:
        blue: [{renew-attack: {force: foe}}]
      questions: [{rule: battle-odds, answer: {size: "2000"}}]
      briefed:
        red: ["2 km map: trenches 21, wire 15, AP mines 6, daisy chains 3, AT mines 4"]

- name: nine-squads-and-thirty-points
  rules: [fortification-work]
  base: building-site
  working: Of 18 squads 9 count. 14 + 9 = 23, and the next turn adds only the 7 that make 30.
  position:
    fortifications: {red s31: {points: 14}}
    units:
      rifles: {nation: red, place: s2, equipment: "company: 1"}
      abroad: {nation: red, place: s4, equipment: "pioneer-platoon: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: fortify, units: [p1, p2]}
            warnings: [Only 9 of its 18]
          - build: {job: fortify, units: [rifles]}
            status: refused
            reason: needs a pioneer squad
          - build: {job: fortify, units: [abroad]}
            status: refused
            reason: You do not hold Steppe 4
          - build: {job: dock, units: [p1]}
            status: refused
            reason: is at work
          - build: {job: fortify, units: [p3, rifles]}
            status: refused
            reason: different sectors
          - move: {force: p2, path: [s2]}
            status: refused
            reason: is at work
      tables:
        fortifications: [{place: s31, points: 23}]
    - {}
    - stage: movement
      news: {red: ["7 points added, making 30, level 10"]}
      tables:
        jobs: []
        units: {p1: {job: ""}}
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: fortify, units: [p1]}
            status: refused
            reason: all the 30 points

- name: a-third-company-does-not-help
  rules: [bridge-building]
  base: building-site
  working: >-
    A heavy bridge is 6 company-turns. Three companies give 2. Stopped for a turn, it keeps them.
    17 squads are one whole company, and give 1.
  position:
    units:
      most: {nation: red, place: s31, equipment: "pioneer-squad: 8"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: bridge, bridge: heavy, towards: s32, units: [most]}
            status: refused
            reason: a whole company of 9 pioneer squads. These units have 8
          - build: {job: bridge, bridge: heavy, towards: s32, units: [p1, p2, p3]}
            notes: ["3 turns to finish it, at the end of August 1941"]
      tables:
        jobs: [{done: 2, needed: 6, due: September 1941}]
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: p3, path: [s2]}
          - stop-work: {units: [p1, p2, p3]}
      tables:
        forces: {p3: {place: s2}}
        jobs: [{done: 2, due: ""}]
      summaries: {red: ["0 | 2 of 6 | Stopped"]}
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: bridge, bridge: heavy, towards: s32, units: [p1, most]}
      tables:
        jobs: [{done: 3, needed: 6}]

- name: jobs-that-cannot-be-done
  rules: [bridge-building, road-and-rail-building, airfield-and-dock-building]
  base: building-site
  position:
    links:
      s2 s31: {river: minor, rail: yes}
    units:
      foresters: {nation: red, place: s33, equipment: "pioneer-company: 1"}
      border: {nation: red, place: s3, equipment: "pioneer-company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: bridge, units: [p1], towards: s32}
            rejected: {bridge: "light, medium or heavy"}
          - build: {job: rail, units: [p1]}
            rejected: {towards: neighbouring sector}
          - build: {job: dock, units: [p1], towards: s32}
            rejected: {towards: Leave it empty}
          - build: {job: bridge, bridge: light, towards: s33, units: [p1]}
            status: refused
            reason: No river runs between Steppe 31 and Woods 33
          - build: {job: bridge, bridge: light, towards: s2, units: [p1]}
            status: refused
            reason: A medium bridge already stands there
          - build: {job: pontoon, towards: s1, units: [p1]}
            status: refused
            reason: Capital 1 is not next to Steppe 31
          - build: {job: rail, towards: s2, units: [p1]}
            status: refused
            reason: A railway already runs
          - build: {job: road, towards: s4, units: [border]}
            status: refused
            reason: Steppe 4 is not friendly ground
          - build: {job: airfield, units: [foresters]}
            status: refused
            rule: airfield-and-dock-building
            reason: needs steppe or farm
          - build: {job: dock, units: [foresters]}
            status: refused
            reason: needs a coast
          - build: {job: enlarge, units: [p1]}
            status: refused
            reason: Build one first
          - build: {job: repair, units: [p1]}
            status: refused
            reason: No airfield or dock is damaged
      tables:
        jobs: []

- name: dirt-roads-take-half-the-time
  rules: [road-and-rail-building]
  base: building-site
  working: >-
    Half of 3, 5 and 8, rounded up, is 2, 3 and 4, by the sector that the road opens up. A road across
    a river brings no bridge with it.
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: road, towards: s32, units: [p1]}
            notes: [2 turns]
            warnings: [The bridge is a job of its own]
          - build: {job: road, towards: s33, units: [p2]}
            notes: [3 turns]
          - build: {job: road, towards: s34, units: [p3]}
            notes: [4 turns]
    - {}
    - stage: movement
      tables:
        links: {s31 s32: {road: dirt, bridge: down}, s31 s33: {road: ""}}

- name: pontoons-and-assault-boats
  rules: [bridge-building]
  base: building-site
  working: >-
    9 squads make 4 boats a turn. A rifle company or a pioneer platoon lays a pontoon in a turn, and a
    rifle platoon cannot. It is crossed from the next turn.
  position:
    links:
      s31 s33: {river: major}
    units:
      rifles: {nation: red, place: s31, equipment: "company: 1"}
      few: {nation: red, place: s31, equipment: "platoon: 1"}
      sappers: {nation: red, place: s33, equipment: "pioneer-platoon: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: assault-boats, units: [p1]}
          - build: {job: pontoon, towards: s32, units: [few]}
            status: refused
            reason: any company, or 3 pioneer squads
          - build: {job: pontoon, towards: s32, units: [rifles]}
          - build: {job: pontoon, towards: s31, units: [sappers]}
          - move: {force: p2, path: [s32]}
            status: refused
      tables:
        assault_boats: {red s31: 4}
        pontoons: [{place: s31, across: s32}, {place: s33, across: s31}]
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: rifles, path: [s32]}
          - build: {job: pontoon, towards: s33, units: [p2]}
            status: refused
            reason: already have a pontoon
      tables:
        assault_boats: {red s31: 8}
        forces: {rifles: {place: s32}}

- name: a-battle-wrecks-and-pioneers-repair
  rules: [bridge-building, bunkers-and-pillboxes, fortification-work]
  base: front-line
  working: >-
    Half of a medium bridge (4) and track on a farm (3) is 3.5, suggested as 4; the GM says 1. Half of
    an airfield and a dock (2 + 2) is 2.
  position:
    sectors: {s3: {coast: yes}}
    links: {s2 s3: {river: major, rail: yes}}
    fortifications: {red s3: {points: 18}}
    airfields: {red s3: {capacity: 4}}
    docks: {red s3: {}}
    pontoons: {red s2 s3: {}}
    bunkers: {nest: {nation: red, place: s3}}
    units:
      p1: {nation: red, place: s3, equipment: "pioneer-company: 1"}
      p2: {nation: red, place: s3, equipment: "pioneer-company: 1"}
      team: {nation: red, place: s3, equipment: "machine-gun: 1", bunker: nest}
  turns:
    - {}
    - stage: movement
      orders:
        blue: [{move: {force: foe, path: [s3]}}]
    - stage: battles
      results:
        s3:
          verdict: {winner: defender}
          aftermath:
            red: {bunkers: [nest], points: 5, bridges: [s2 s3], wrecked: [dock]}
            blue: {bridges: [s2 s3], track: [s2 s3], wrecked: [airfield, pontoons]}
      tables:
        links: {s2 s3: {bridge: down, fallen: medium, cut: yes}}
        fortifications: {red s3: {points: 13}}
        airfields: {red s3: {damaged: yes}}
        docks: {red s3: {damaged: yes}}
        pontoons: []
        bunkers: []
        units: {team: {bunker: ""}}
      news: {everyone: [the medium bridge is down]}
    - {}
    - stage: movement
      orders:
        red:
          - build: {job: repair, towards: s2, units: [p1]}
            uncertain: yes
          - build: {job: repair, units: [p2]}
      questions:
        - {rule: bridge-building, facts: {Damaged: the medium bridge and the track}, suggests: {work: 4}, answer: {work: 1}}
        - {rule: bridge-building, facts: {Damaged: the airfield and the dock}, suggests: {work: 2}}
      tables:
        links: {s2 s3: {bridge: medium, fallen: "", cut: no}}
        docks: {red s3: {damaged: yes}}
    - {}
    - stage: movement
      tables:
        airfields: {red s3: {damaged: no}}
        docks: {red s3: {damaged: no}}

- name: a-damaged-dock-gives-no-supply
  rules: [bridge-building, supply-trace]
  base: island
  position:
    sectors:
      s6: {nation: red, home: red, coast: yes}
    docks: {red s6: {damaged: yes}}
    units:
      pocket: {nation: red, place: s6, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      tables:
        units: {pocket: {cut_off: June 1941}}

- name: a-pillbox-is-armed-again
  rules: [bunkers-and-pillboxes]
  base: island
  working: 22 points are level 8. The pillbox costs 50 once; when its gun leaves, the next is free.
  position:
    fortifications: {red s3: {points: 22}}
    units:
      lone: {nation: red, place: s3, equipment: "gun: 1"}
      guns: {nation: red, place: s3, equipment: "gun: 1; heavy-gun: 1"}
      guard: {nation: red, place: s3, equipment: "machine-gun: 2", service: personal}
  turns:
    - orders:
        red:
          - buy-bunker: {kind: pillbox, unit: lone}
            cost: {points: 50}
          - buy-bunker: {kind: pillbox, unit: lone}
            status: refused
            reason: already in a bunker
          - buy-bunker: {kind: pillbox, unit: guns}
            status: refused
            reason: "Name the weapon: 75 mm gun or 88 mm gun"
          - buy-bunker: {kind: bunker, unit: guns}
            status: refused
            reason: takes a machine gun
          - buy-bunker: {kind: bunker, unit: guard}
            status: refused
            rule: personal-forces
    - stage: movement
      orders:
        red: [{move: {force: lone, path: [s2]}}]
    - orders:
        red:
          - buy-bunker: {kind: pillbox, unit: guns, weapon: heavy-gun}
            cost: {}
      tables:
        bunkers: [{place: s3, kind: pillbox}]
        units: {guns: {equipment: "gun: 1"}}

- name: works-change-hands
  rules: [fortification-work, bunkers-and-pillboxes, airfield-and-dock-building, airfield-capacity]
  base: front-line
  working: >-
    Points, bunkers, boats, gliders and jobs are lost. The pillbox, airfield and dock pass to Blue.
    One plane flies to the capital, and the one under repair cannot.
  position:
    sectors: {s3: {coast: yes}}
    units: {guard: none}
    fortifications: {red s3: {points: 24}}
    bunkers: {nest: {nation: red, place: s3}, box: {nation: red, place: s3, kind: pillbox}}
    airfields: {red s3: {capacity: 6}}
    docks: {red s3: {}}
    assault_boats: {red s3: 2}
    gliders: {red s3: 3}
    jobs: [{nation: red, task: road, place: s3, towards: s2, done: 1}]
    planes:
      fit: {nation: red, name: Fighter 1, place: s3}
      wreck: {nation: red, name: Fighter 2, place: s3, repaired: August 1941}
    pilots: {adler: {nation: red, name: Adler, plane: fit}, brandt: {nation: red, name: Brandt, plane: wreck}}
  turns:
    - {}
    - stage: movement
      orders:
        blue: [{move: {force: foe, path: [s3]}}]
      tables:
        fortifications: []
        bunkers: [{nation: blue, kind: pillbox}]
        airfields: [{nation: blue, capacity: 6}]
        docks: [{nation: blue}]
        assault_boats: []
        gliders: []
        jobs: []
        planes: [{name: Fighter 1, place: s1}]
        pilots: {brandt: {plane: ""}}
      not_told: {blue: [Fighter]}

- name: a-captor-keeps-points-and-not-pillboxes
  rules: [fortification-work, bunkers-and-pillboxes]
  base: front-line
  working: By the house rules half of 25 points, rounded down, are kept.
  position:
    house_rules: {captured_points: {value: 0.5}, captured_pillboxes: {value: no}}
    units: {guard: none}
    fortifications: {red s3: {points: 25}}
    bunkers: {box: {nation: red, place: s3, kind: pillbox}}
  turns:
    - {}
    - stage: movement
      orders:
        blue: [{move: {force: foe, path: [s3]}}]
      tables:
        fortifications: [{nation: blue, points: 12}]
        bunkers: []

- name: works-attacked-from-the-rear
  rules: [fortification-level]
  base: front-line
  working: Level 10 is 20/20/15/6/10. The GM leaves a quarter, and so 2 of the 8 bought trenches.
  position:
    items: {trench: {name: Trench, kind: fortification, regular: 10}}
    fortifications: {red s3: {points: 28, bought: "trench: 8"}}
  turns:
    - {}
    - stage: movement
      orders:
        blue: [{move: {force: foe, path: [s3]}}]
      questions:
        - {rule: battle-odds, answer: {size: "1000", rear: yes}}
        - {rule: fortification-level, suggests: {share: 50}, answer: {share: 25}}
      briefed:
        red: ["trenches 5, wire 5, AP mines 3, daisy chains 1, AT mines 2", "2 × Trench"]

- name: foxholes-with-no-works
  rules: [fortification-level]
  base: front-line
  turns:
    - {}
    - stage: movement
      orders:
        blue: [{move: {force: foe, path: [s3]}}]
      questions:
        - {rule: fortification-level, answer: {fallback: yes}}
      briefed:
        red: ["fight from foxholes, with fallback foxholes"]
