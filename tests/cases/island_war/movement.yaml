- name: half-a-point-left
  rules: [half-cost-entry, terrain-cost, movement-allowance]
  source: book
  base: steppes
  working: A farm leaves 2 - 1.5 = 0.5 MP. Steppe needs 0.5 in hand, a farm 0.75 and woods 1.
  position:
    sectors:
      s2: {terrain: farm}
      s41: {number: 41, terrain: farm, nation: red}
      s42: {number: 42, terrain: woods, nation: red}
    links: {s2 s41: {}, s2 s42: {}}
    units:
      a: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: red, place: s1, equipment: "company: 1"}
      c: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: a, path: [s2, s3]}, notes: [2 of 2 MP]}
          - {move: {force: b, path: [s2, s41]}, status: partly done, rule: half-cost-entry, reason: needs 0.75 MP}
          - {move: {force: c, path: [s1, s2, s42]}, status: partly done, rule: half-cost-entry, reason: needs 1 MP}
      questions: []
      tables:
        forces: {a: {place: s3}, b: {place: s2}, c: {place: s2}}
        units: {a: {place: s3, activity: marching}}

- name: a-force-goes-at-its-slowest-unless-carried
  rules: [movement-allowance]
  base: steppes
  working: >-
    Trucks of 35 mph have 4 MP, and 12 lift a company. With 11 it walks at 2. A towed gun and a
    motorised battery have 3, as has cavalry. Tanks have 2 at 20 mph, and cars 5 at 41.
  position:
    items:
      car: {name: Armoured car, kind: armoured-car, speed: 41, green: 30}
      bikes: {name: Motorcycle squad, kind: motorcycle, speed: 50, green: 30}
    units:
      lorried: {nation: red, place: s1, equipment: "company: 1; truck: 12"}
      short: {nation: red, place: s1, equipment: "company: 1; truck: 11"}
      towed: {nation: red, place: s1, equipment: "gun: 1; truck: 1"}
      battery: {nation: red, place: s1, equipment: "howitzers: 1", traction: motor}
      horse: {nation: red, place: s1, equipment: "company: 1", role: cavalry}
      heavy: {nation: red, place: s1, equipment: "heavy-tank: 1; light-tank: 1"}
      cars: {nation: red, place: s1, equipment: "car: 2"}
      bikes: {nation: red, place: s1, equipment: "bikes: 3"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: lorried, path: &far [s2, s3, s4, s5, s6]}, status: partly done}
          - {move: {force: short, path: *far}, status: partly done}
          - {move: {force: towed, path: *far}, status: partly done}
          - {move: {force: battery, path: *far}, status: partly done}
          - {move: {force: horse, path: *far}, status: partly done}
          - {move: {force: heavy, path: *far}, status: partly done}
          - {move: {force: cars, path: *far}}
          - {move: {force: bikes, path: *far}, status: partly done}
      tables:
        forces:
          lorried: {place: s5}
          short: {place: s3}
          towed: {place: s4}
          battery: {place: s4}
          horse: {place: s4}
          heavy: {place: s3}
          cars: {place: s6}
          bikes: {place: s4}
      summaries:
        red: ["Steppe 5 | 3 | 0 | 12 | 4 | 420 | Full"]

- name: an-impossible-path-is-cut-where-it-fails
  rules: [terrain-cost, war-and-peace]
  base: island
  position:
    units:
      a: {nation: red, place: s2, equipment: "light-tank: 3"}
      b: {nation: red, place: s2, equipment: "company: 1"}
      c: {nation: red, place: s4, equipment: "company: 1"}
      militia: {nation: red, place: s2, equipment: "company: 1", service: militia}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: a, path: [s3, s5]}, status: partly done, reason: Farm 5 is not next to Farm 3}
          - {move: {force: a, path: [s1]}, status: refused, reason: already marching}
          - {move: {force: b, path: [s6]}, status: refused, reason: "which has Capital 1, Farm 3"}
          - {move: {force: b, path: [s2]}, status: refused, reason: there already}
          - {move: {force: b, units: [c], path: [s3]}, status: refused, reason: is not in}
          - {move: {force: c, path: [s21]}, status: refused, rule: war-and-peace, reason: Declare war}
          - {move: {force: militia, path: [s3]}, status: refused, reason: never leaves}
      tables:
        forces: {a: {place: s3}, b: {place: s2}, c: {place: s4}}
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: c, path: [s21]}
          - go-to-war: {other: grey}
          - {go-to-war: {other: blue}, rejected: {other: at peace}}
      news: {grey: [Red declares war on Grey]}
      tables:
        sectors: {s21: {nation: grey, contested: yes}}

- name: one-step-is-always-allowed-but-not-in-snow
  rules: [minimum-move]
  base: steppes
  working: >-
    Woods in heavy mud over a ford cost 2 x 2 + 1 = 5, and a company has under half of that. Heavy
    tanks need half of 2 + 1.5 + 1 = 4.5 for the same step in deep snow, and have 2.
  position:
    sectors:
      s2: {terrain: woods, weather: heavy-mud}
      s5: {terrain: woods, weather: deep-snow}
    links: {s1 s2: {river: minor}, s4 s5: {river: minor}}
    units:
      fresh: {nation: red, place: s1, equipment: "company: 1"}
      late: {nation: red, place: s1, equipment: "company: 1"}
      tanks: {nation: red, place: s4, equipment: "heavy-tank: 3"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: fresh, path: [s2, s3]}, status: partly done}
          - {move: {force: late, path: [s2], wait: 0.5}, status: refused, rule: half-cost-entry}
          - {move: {force: tanks, path: [s5]}, status: refused, rule: minimum-move, reason: needs 2.25 MP}
      tables:
        forces: {fresh: {place: s2}, late: {place: s1}, tanks: {place: s4}}

- name: entrenching-takes-a-full-point
  rules: [terrain-cost]
  base: steppes
  position:
    sectors: {s4: {terrain: farm}}
    units:
      a: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: red, place: s3, equipment: "company: 1"}
      c: {nation: red, place: s5, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s2], entrench: yes}
          - {move: {force: b, path: [s4], entrench: yes}, status: partly done, reason: cannot entrench}
          - entrench: {force: c}
      tables:
        forces: {a: {place: s2, entrenched: yes}, b: {place: s4, entrenched: no}, c: {entrenched: yes}}
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: a, path: [s3]}
          - {entrench: {force: c}, status: refused}
      tables:
        forces: {a: {entrenched: no}, c: {entrenched: yes}}

- name: mud-snow-and-highway
  rules: [weather-cost, weather-immobilisation, movement-allowance]
  base: steppes
  working: >-
    Tanks have 3 MP. In mud a farm costs 2.25, leaving 0.75, half of 1.5. In snow steppe costs 2,
    leaving 1, under half of 2.5. Trucks have 4 MP, at 1 each along the highway.
  position:
    sectors:
      s41: {number: 41, terrain: farm, nation: red}
      s42: {number: 42, terrain: steppe, nation: red}
      s43: {number: 43, terrain: steppe, nation: red}
      s44: {number: 44, terrain: farm, nation: red}
    links:
      s1 s41: {}
      s41 s42: {}
      s42 s43: {}
      s43 s44: {}
      s1 s43: {}
      s1 s2: {road: highway}
      s2 s3: {road: highway}
      s3 s4: {road: highway}
      s4 s5: {road: highway}
    units:
      tanks: {nation: red, place: s1, equipment: "tank: 3"}
      trucks: {nation: red, place: s1, equipment: "truck: 3"}
  turns:
    - orders:
        gm: [set-weather: {weather: mud}]
      news: {everyone: [The weather is mud.]}
    - stage: movement
      orders:
        red:
          - move: {force: tanks, path: [s41, s42]}
          - {move: {force: trucks, path: [s43]}, status: refused, rule: weather-immobilisation}
          - move: {force: trucks, path: [s2, s3, s4, s5]}
      tables:
        forces: {tanks: {place: s42}, trucks: {place: s5}}
    - orders:
        gm: [set-weather: {weather: snow}]
    - stage: movement
      orders:
        red:
          - {move: {force: tanks, path: [s43, s44]}, status: partly done, reason: "needs 1.25 MP in hand, and 1 are left"}
      tables:
        forces: {tanks: {place: s43}}

- name: bad-weather-can-be-entered-but-not-left
  rules: [weather-immobilisation, weather-cost]
  base: steppes
  working: >-
    The season is light snow, which adds 1 for trucks, 0.5 for halftracks and nothing on foot. 3 is
    in deep snow. Halftracks reach 2 with 3 - 1.5 in hand, enough to enter. Foot troops that have
    spent 1.5 are not. Ski troops go through, and a closed highway is no help.
  position:
    seasons: {6: {weather: light-snow}}
    items:
      skiers: {name: Ski squad, kind: squad, ski: yes, green: 30}
    links: {s3 s4: {road: highway, closed: yes}}
    units:
      halftracks: {nation: red, place: s1, equipment: "halftrack: 3"}
      foot: {nation: red, place: s1, equipment: "company: 1"}
      skis: {nation: red, place: s2, equipment: "skiers: 3; platoon-hq: 1"}
      snowed-in: {nation: red, place: s3, equipment: "company: 1"}
      trucks: {nation: red, place: s4, equipment: "truck: 1"}
  turns:
    - orders:
        gm: [set-weather: {weather: deep-snow, sectors: [s3]}]
      news: {everyone: ["light snow, with deep snow in Steppe 3"]}
    - stage: movement
      orders:
        red:
          - {move: {force: halftracks, path: [s2, s3, s4]}, status: partly done, reason: Deep snow ends the move}
          - {move: {force: foot, path: [s2, s3], wait: 0.5}, status: partly done, rule: weather-immobilisation}
          - move: {force: skis, path: [s3, s4]}
          - {move: {force: snowed-in, path: [s4]}, status: refused, reason: troops without skis}
          - {move: {force: trucks, path: [s5]}, notes: [2 of 4 MP]}
      tables:
        forces: {halftracks: {place: s3}, foot: {place: s2}, skis: {place: s4}}

- name: rivers-and-swamp
  rules: [minor-river, major-river, rough-and-swamp]
  base: steppes
  working: A ford into steppe is 1 + 1. A light bridge bears 15 tons. Roadless swamp must come first.
  position:
    sectors:
      s41: {number: 41, terrain: steppe, nation: red}
      s42: {number: 42, terrain: steppe, nation: red, weather: heavy-rain}
      s43: {number: 43, terrain: steppe, nation: red}
      s3: {terrain: swamp}
    links:
      s1 s41: {river: minor}
      s1 s42: {river: minor}
      s1 s43: {river: major, road: dirt}
    units:
      a: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: red, place: s1, equipment: "company: 1"}
      tanks: {nation: red, place: s1, equipment: "tank: 3"}
      d: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: a, path: [s41]}, notes: [2 of 2 MP]}
          - {move: {force: b, path: [s42]}, status: refused, rule: minor-river}
          - {move: {force: tanks, path: [s43]}, status: refused, rule: major-river, reason: bears 15 tons}
          - {move: {force: d, path: [s2, s3]}, status: partly done, rule: rough-and-swamp}
      tables:
        forces: {a: {place: s41}, b: {place: s1}, tanks: {place: s1}, d: {place: s2}}

- name: who-enters-rough-ground
  rules: [rough-and-swamp]
  base: steppes
  position: &rough
    sectors: {s2: {terrain: rough}}
    links: {s2 s3: {road: dirt}}
    units:
      foot: {nation: red, place: s1, equipment: "company: 1; gun: 1"}
      heavy: {nation: red, place: s1, equipment: "heavy-gun: 1"}
      horse: {nation: red, place: s1, equipment: "company: 1", role: cavalry}
      tanks: {nation: red, place: s3, equipment: "tank: 3"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: foot, path: [s2, s3]}, status: partly done, notes: [2 of 2 MP]}
          - {move: {force: heavy, path: [s2]}, status: refused, rule: rough-and-swamp}
          - {move: {force: horse, path: [s2]}, status: refused, rule: rough-and-swamp}
          - {move: {force: tanks, path: [s2]}, notes: [2 of 3 MP]}
      tables:
        forces: {foot: {place: s2}, tanks: {place: s2}}

- name: cavalry-in-the-rough-by-house-rule
  rules: [rough-and-swamp]
  base: steppes
  position:
    house_rules: {cavalry_in_rough: yes}
    sectors: {s2: {terrain: rough}}
    units:
      horse: {nation: red, place: s1, equipment: "company: 1", role: cavalry}
  turns:
    - {}
    - stage: movement
      orders:
        red: [{move: {force: horse, path: [s2]}, notes: [3 of 3 MP]}]

- name: settlements-bridges-and-swimmers-need-no-ford
  rules: [minor-river]
  base: steppes
  working: A village costs 1.5, or 2.5 if contested. Tanks too heavy for a bridge ford beside it.
  position:
    items:
      swimmer: {name: Amphibious tank, kind: tank, amphibious: yes, tons: 3, speed: 25, green: 20}
    sectors:
      s41: {number: 41, terrain: village, nation: red, weather: heavy-rain}
      s42: {number: 42, terrain: village, nation: red, contested: yes}
    links:
      s1 s41: {river: minor}
      s1 s42: {river: minor}
      s1 s2: {river: minor, road: dirt}
    units:
      a: {nation: red, place: s1, equipment: "light-tank: 1"}
      b: {nation: red, place: s1, equipment: "light-tank: 1"}
      c: {nation: red, place: s1, equipment: "light-tank: 1"}
      d: {nation: red, place: s1, equipment: "tank: 1"}
      e: {nation: red, place: s41, equipment: "swimmer: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: a, path: [s41]}, notes: [1.5 of 4 MP]}
          - {move: {force: b, path: [s42]}, notes: [2.5 of 4 MP]}
          - {move: {force: c, path: [s2]}, notes: [1 of 4 MP]}
          - {move: {force: d, path: [s2]}, notes: [2 of 3 MP]}
          - {move: {force: e, path: [s1]}, notes: [1 of 3 MP]}

- name: boats-and-pontoons-take-foot-troops
  rules: [major-river]
  base: steppes
  working: A company uses 3 of 4 boats. A railway bridge bears 35 tons, and a highway's anything.
  position:
    links:
      s1 s2: {river: major}
      s3 s4: {river: major}
      s4 s5: {river: major, rail: yes}
      s5 s6: {river: major, road: highway}
    assault_boats: {red s1: 4}
    pontoons: {red s4 s3: {}}
    units:
      a: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: red, place: s1, equipment: "company: 1"}
      c: {nation: red, place: s3, equipment: "company: 1; machine-gun: 1"}
      gun: {nation: red, place: s3, equipment: "gun: 1"}
      medium: {nation: red, place: s4, equipment: "tank: 1"}
      heavy: {nation: red, place: s5, equipment: "heavy-tank: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: a, path: [s2]}, status: refused, reason: an order to use them}
          - move: {force: a, path: [s2], boats: yes}
          - {move: {force: b, path: [s2], boats: yes}, status: refused, reason: 3 assault boats}
          - move: {force: c, path: [s4]}
          - {move: {force: gun, path: [s4]}, status: refused, reason: only foot troops}
          - move: {force: medium, path: [s5]}
          - {move: {force: heavy, path: [s4]}, status: refused, reason: bears 35 tons}
          - move: {force: heavy, path: [s6]}
      tables:
        assault_boats: {red s1: 1}
        forces: {a: {place: s2}, c: {place: s4}, heavy: {place: s6}}

- name: half-a-move-then-the-train
  rules: [rail-distance]
  source: book
  base: island-railway
  working: 10 x 1/2 = 5 links, and 10 x 1 = 10.
  position:
    units:
      a: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {go-by-rail: {force: a, path: [s2], sector: s12}, status: partly done, reason: allow 5 of 10 links}
          - {go-by-rail: {force: b, sector: s12}, status: partly done, reason: allow 10 of 11 links}
          - {move: {force: b, path: [s2]}, status: refused, reason: already going by rail}
      tables:
        forces: {a: {place: s7}, b: {place: s11}}

- name: guns-need-stations-and-trains-need-track
  rules: [rail-distance]
  base: island-railway
  position:
    sectors: {s8: {contested: yes}}
    links: {s10 s11: {cut: yes}}
    units:
      a: {nation: red, place: s1, equipment: "gun: 1"}
      b: {nation: red, place: s2, equipment: "tank: 1"}
      horse: {nation: red, place: s2, equipment: "company: 1", role: cavalry}
      far: {nation: red, place: s9, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {go-by-rail: {force: a, sector: s6}, status: partly done, reason: It gets off in Village 4}
          - {go-by-rail: {force: b, sector: s4}, status: refused, reason: which Steppe 2 is not}
          - {go-by-rail: {force: horse, sector: s9}, status: refused, reason: No working track}
          - go-by-rail: {force: horse, sector: s7}
          - {go-by-rail: {force: far, sector: s12}, status: refused, reason: No working track}
      tables:
        forces: {a: {place: s4}, horse: {place: s7}}

- name: mixed-train-load
  rules: [rail-capacity]
  base: island-railway
  working: 9 + 6 = 15, and 4 more are too many. 15 + 3 = 18.
  position:
    units:
      battalion: {nation: red, place: s1, equipment: "battalion: 1"}
      tanks: {nation: red, place: s1, equipment: "tank: 6"}
      trucks: {nation: red, place: s1, equipment: "truck: 4"}
      company: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - go-by-rail: {force: battalion, sector: s4}
          - go-by-rail: {force: tanks, sector: s4}
          - {go-by-rail: {force: trucks, sector: s4}, status: refused, rule: rail-capacity}
          - {go-by-rail: {force: company, sector: s4}, notes: [18 of 18 places]}
      tables:
        forces: {battalion: {place: s4}, tanks: {place: s4}, trucks: {place: s1}, company: {place: s4}}

- name: thirty-vehicles-if-nothing-else-travels
  rules: [rail-capacity]
  base: island-railway
  position:
    units:
      trucks: {nation: red, place: s1, equipment: "truck: 20"}
      platoon: {nation: red, place: s1, equipment: "platoon: 1"}
      tanks: {nation: red, place: s1, equipment: "tank: 10"}
      last: {nation: red, place: s1, equipment: "tank: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - go-by-rail: {force: trucks, sector: s4}
          - {go-by-rail: {force: platoon, sector: s4}, status: refused, rule: rail-capacity}
          - {go-by-rail: {force: tanks, sector: s4}, notes: [30 of 30 places]}
          - {go-by-rail: {force: last, sector: s4}, status: refused, rule: rail-capacity}

- name: commandos-slip-about-and-stop-nobody
  rules: [commando-movement]
  base: steppes
  position:
    units:
      raiders: {name: Raiders, nation: red, place: s1, equipment: "platoon: 1", experience: veteran, service: commando}
      line: {nation: red, place: s1, equipment: "platoon: 1"}
      guard: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move-commandos: {force: raiders, sector: s7}, status: refused, reason: not a friendly sector}
          - move-commandos: {force: raiders, sector: s6}
          - {move-commandos: {force: line, sector: s6}, rejected: {force: commandos alone}}
      tables:
        forces: {raiders: {place: s6}}
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: raiders, path: [s7, s8]}
          - {commando-mission: {force: raiders, sector: s9, text: Look}, status: refused}
          - commando-mission: {force: raiders, sector: s8, text: Watch the road}
      questions:
        - {rule: commando-movement, suggests: {}, facts: {Mission: Watch the road}, answer: {report: Nothing moves.}}
      news: {red: ["Commandos, Steppe 8: Nothing moves."]}
      not_told: {blue: [Raiders]}
      tables:
        battles: []
        sectors: {s8: {nation: blue, contested: no}}
        forces: {raiders: {place: s8}}

- name: weather-over-fords-and-highway-bridges
  rules: [weather-cost, minor-river, half-cost-entry, weather-immobilisation, major-river]
  base: steppes
  working: >
    Into 2, a farm in heavy mud over a ford: 1.5 x 2 + 1 = 4, which takes all of the light tanks' 4 MP.
    The company has just the half that it needs, and none after a wait. Trucks take the highway and its
    heavy bridge into the mud of 5 for 1 MP, and cannot leave by the dirt road. The light bridge of that
    road does not bear 30 tons.
  position:
    sectors: {s2: {terrain: farm}}
    links:
      s1 s2: {river: minor}
      s4 s5: {river: major, road: highway}
      s5 s6: {river: major, road: dirt}
    units:
      light: {nation: red, place: s1, equipment: "light-tank: 3"}
      foot: {nation: red, place: s1, equipment: "company: 1"}
      late: {nation: red, place: s1, equipment: "company: 1"}
      lorries: {nation: red, place: s4, equipment: "truck: 2"}
      medium: {nation: red, place: s4, equipment: "tank: 1"}
  turns:
    - orders:
        gm: [set-weather: {weather: heavy-mud}]
    - stage: movement
      orders:
        red:
          - {move: {force: light, path: [s2, s3]}, status: partly done, rule: half-cost-entry}
          - {move: {force: foot, path: [s2]}, notes: [2 of 2 MP]}
          - {move: {force: late, path: [s2], wait: 0.25}, status: refused, rule: half-cost-entry}
          - {move: {force: lorries, path: [s5, s6]}, status: partly done, rule: weather-immobilisation, notes: [1 of 4 MP]}
          - {move: {force: medium, path: [s5, s6]}, status: partly done, reason: bears 15 tons}
      tables:
        forces: {light: {place: s2}, foot: {place: s2}, late: {place: s1}, lorries: {place: s5}, medium: {place: s5}}

- name: troops-do-not-fit-beside-a-train-of-vehicles
  rules: [rail-capacity]
  base: steppes
  working: 20 vehicles go by the limit of 30. A platoon would make it 21 places of 18. Ten more vehicles fit.
  position:
    sectors: {s1: {terrain: village}}
    links: {s20 s1: {rail: yes}}
    units:
      first: {nation: red, place: s20, equipment: "truck: 20"}
      foot: {nation: red, place: s20, equipment: "platoon: 1"}
      more: {nation: red, place: s20, equipment: "truck: 10"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - go-by-rail: {force: first, sector: s1}
          - {go-by-rail: {force: foot, sector: s1}, status: refused, reason: "earlier lines take 20. With troops or guns the trains have 18"}
          - go-by-rail: {force: more, sector: s1}

- name: a-goal-alone-takes-the-cheapest-way
  rules: [terrain-cost]
  base: steppes
  working: By the steppe 2 it costs 2 MP, and by the woods 41 it would cost 3. Sector 5 is out of reach.
  position:
    sectors: {s41: {number: 41, terrain: woods, nation: red}}
    links: {s1 s41: {}, s41 s3: {}}
    units:
      a: {nation: red, place: s1, equipment: "company: 1"}
      b: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {move: {force: a, path: [s3]}, notes: [By way of Steppe 2., 2 of 2 MP]}
          - {move: {force: b, path: [s5]}, status: refused, reason: Steppe 5 is not next to Steppe 1}
      tables:
        forces: {a: {place: s3}, b: {place: s1}}
