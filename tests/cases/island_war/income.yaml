- name: starting-incomes
  rules: [income-multiplier]
  source: book
  base: island-kit
  working: >-
    Each nation's sectors are valued so that they come to the book's 903, 901 and 238:
    900 + 3, 900 + 1 and 238, times 3.
  position:
    house_rules:
      sector_capacity: {value: "capital: 900; farm: 3; swamp: 1; port: 238"}
    sectors:
      a: {number: 1, terrain: capital, nation: red}
      b: {number: 2, terrain: farm, nation: red}
      c: {number: 3, terrain: swamp, nation: blue}
      d: {number: 4, terrain: capital, nation: blue}
      e: {number: 5, terrain: port, nation: grey}
    links: {a b: {}, b c: {}, c d: {}, d e: {}}
  turns:
    - tables:
        treasury: {red: 2709, blue: 2703, grey: 714}
      entries:
        province-income: {treasury: {red: {amount: 2709, working: Capacity 903 in 2 sectors × 3}}}

- name: turn-twenty-income-and-dates
  rules: [income-multiplier, calendar-and-tech-date]
  base: island-kit
  working: >-
    903 x 3 in turn 19, and 903 x 4.5 = 4,063.5, rounded down, in turn 20. Grey has no players and
    stays at 238 x 3. Turn 20 is June 1941 + 19 months, and its tech date June 1941 + 38.
  position:
    house_rules:
      sector_capacity: {value: "capital: 903; port: 238"}
    sectors:
      a: {number: 1, terrain: capital, nation: red}
      e: {number: 5, terrain: port, nation: grey}
    links: {a e: {}}
  start: December 1942
  turns:
    - entries:
        province-income: {treasury: {red: 2709, grey: 714}}
    - stage: movement
    - date: January 1943
      entries:
        province-income: {treasury: {red: 4063, grey: 714}}
      summaries:
        red: ["January 1943 | 20 | August 1944"]

- name: the-later-multiplier-for-a-nation-without-players
  rules: [income-multiplier]
  base: island
  working: Grey's capital is 50 x 4.5.
  position:
    house_rules: {later_multiplier_for_all: {value: "yes"}}
  start: January 1943
  turns:
    - tables: {treasury: {grey: 225}}

- name: the-tech-date-stops-where-the-price-list-ends
  rules: [calendar-and-tech-date]
  base: island
  working: Turn 30 would be June 1941 + 58 months, April 1946.
  start: November 1943
  turns:
    - summaries: {red: ["November 1943 | 30 | May 1945"]}

- name: river-stops-income-not-supply
  rules: [province-income, income-connection, supply-trace]
  base: island-kit
  working: 50 + 10 + 5 = 65, x 3. With the bridge, 65 + 20 + 15 = 100, x 3.
  position:
    sectors:
      s1: {number: 1, terrain: capital, nation: red}
      s2: {number: 2, terrain: farm, nation: red}
      s3: {number: 3, terrain: woods, nation: red}
      s4: {number: 4, terrain: town, nation: red}
      s5: {number: 5, terrain: village, nation: red}
    links: {s1 s2: {}, s2 s3: {}, s3 s4: {river: major}, s4 s5: {}}
    pontoons: [{nation: red, place: s3, across: s4}]
    units:
      rifles: {nation: red, place: s5, equipment: "company: 1"}
  start: August 1941
  turns:
    - entries:
        province-income: {treasury: {red: {amount: 195, working: Capacity 65}}}
      summaries:
        red: ["With no route for income: 4 and 5 | 2 | 35 | 0"]
    - stage: movement
      tables:
        units: {rifles: {cut_off: ""}}
    - corrections:
        links: {s3 s4: {bridge: light}}
      entries:
        province-income: {treasury: {red: {amount: 300, working: Capacity 100}}}

- name: every-terrain-earns-its-own-figure
  rules: [province-income, income-connection]
  base: island-kit
  working: >-
    1 + 2 + 2 + 5 + 10 + 15 + 20 + 20 + 30 + 30 + 50 = 185, x 3. A minor river stops nothing.
  position:
    sectors:
      a: {number: 1, terrain: capital, nation: red}
      b: {number: 2, terrain: swamp, nation: red}
      c: {number: 3, terrain: steppe, nation: red}
      d: {number: 4, terrain: rough, nation: red}
      e: {number: 5, terrain: woods, nation: red}
      f: {number: 6, terrain: farm, nation: red}
      g: {number: 7, terrain: village, nation: red}
      h: {number: 8, terrain: town, nation: red}
      i: {number: 9, terrain: city, nation: red}
      j: {number: 10, terrain: base, nation: red}
      k: {number: 11, terrain: port, nation: red}
    links: {a b: {river: minor}, b c: {}, c d: {}, d e: {}, e f: {}, f g: {}, g h: {}, h i: {}, i j: {}}
  turns:
    - tables: {treasury: {red: 555}}

- name: a-contested-sector-neither-earns-nor-joins
  rules: [income-connection]
  base: island
  working: >-
    Steppe 2 is contested, which also parts farm 3 from the capital: 100 x 3. Blue's capital is
    contested, and only its port earns: a base is no anchor.
  position:
    sectors: {s2: {contested: yes}, s7: {contested: yes}}
  turns:
    - tables: {treasury: {red: 300, blue: 60}}
      summaries: {red: ["Contested: 2 | 1 | 2 | 0"]}

- name: a-captured-port-anchors-income
  rules: [income-connection]
  base: island
  working: 112 + 20, x 3.
  position:
    sectors: {s13: {nation: red, home: blue, taken: May 1941}}
  turns:
    - tables:
        treasury: {red: 396}
        sectors: {s13: {earners: "blue, red"}}

- name: other-anchors-by-house-rule
  rules: [income-connection]
  base: island
  working: Red's captured port earns nothing. Blue has 112 - 20 - 50, and its base alone earns 30 x 3.
  position:
    house_rules:
      captured_anchors: {value: "no"}
      income_anchors: {value: "port, capital, base"}
    sectors: {s13: {nation: red, home: blue, taken: May 1941}, s7: {contested: yes}}
  turns:
    - tables: {treasury: {red: 336, blue: 90}}

- name: income-is-saved-and-units-cost-no-upkeep
  rules: [treasury]
  base: island
  position:
    units: {rifles: {nation: red, place: s1, equipment: "battalion: 1"}}
  turns:
    - date: July 1941
      tables: {treasury: {red: 672}}

- name: savings-lapse-by-house-rule
  rules: [treasury]
  base: island
  position:
    house_rules: {income_saved: {value: "no"}}
  turns:
    - orders:
        red:
          - buy-units: {item: company, sector: s1}
      entries:
        treasury: {treasury: {red: -36}}
      tables: {treasury: {red: 0}}
