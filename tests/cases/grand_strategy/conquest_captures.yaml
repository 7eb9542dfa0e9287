- name: city-changes-hands
  rules: [captured-cities, cadre-strength, morale-events, capture-spoils]
  base: small
  start: June 1940
  working: 60,000 x 5 / 40. 5m / 100,000.
  position:
    cities: {paris: {population: 35000000, income: 350}, lille: {population: 5000000, income: 50}}
    manpower: {france ordinary: 60000}
    wars: {germany france: {began: May 1940}}
  turns:
    - orders: {gm: [city-taken: {city: lille, captor: germany, fell_in: 4}]}
      came_between: [france, germany]
      questions:
        - {rule: morale-events, about: France, suggests: {change: -3}, answer: {change: -8}}
        - {rule: morale-events, about: Germany, suggests: {change: 1}}
      tables:
        manpower: {france ordinary: 52500, france educated: 5250}
        cities: {lille: {nation: germany, limbo: yes}}
        morale: {france current: 92, germany current: 101}
      news: {everyone: [Germany takes Lille]}
    - date: July 1940
      orders:
        germany: [{produce-equipment: {equipment: rifles, method: individual, quantity: 1, city: lille}, status: refused, reason: in limbo}]
        france: [{call-rising: {cities: [lille]}, status: refused, rule: captured-cities}]
      entries:
        monthly-income: {economy_points: {germany: 110, france: 385}}
        domestic-spending-cost: {economy_points: {germany: -70, france: -245}}
      tables: {cities: {lille: {limbo: no}}, resistance: {lille: {cadre: 50}}, manpower: {germany ordinary france: 0}}
    - date: August 1940
      questions: [{rule: guerrilla-effect, facts: {Cadre strength: 50}}]
      entries: {monthly-income: {economy_points: {germany: 165}}}
    - orders: {gm: [city-taken: {city: lille, captor: france}]}
      came_between: [france, germany]
      tables:
        manpower: {france ordinary: 60000, france educated: 6000}
        cities: {lille: {nation: france, limbo: yes}}
        resistance: []
        lost_manpower: []

- name: a-city-retaken-in-limbo-never-left
  rules: [captured-cities]
  base: small
  position: {wars: {germany france: {began: April 1939}}}
  turns:
    - orders:
        gm:
          - city-taken: {city: lille, captor: germany}
          - {city-taken: {city: lille, captor: germany}, status: refused, reason: already holds}
      came_between: [france, germany]
    - orders: {gm: [city-taken: {city: lille, captor: france}]}
      came_between: [france, germany]
      tables: {cities: {lille: {nation: france, limbo: no}}, manpower: {france ordinary: 20000}}

- name: the-spoils-of-a-city
  rules: [capture-spoils]
  base: small
  working: Of 4 sets 2 are whole and 1 damaged. The 100 supply made this month share the city's fate.
  position:
    wars: {germany france: {began: April 1939}}
    cities: {lille: {port: 1000}, paris: {port: 1000}}
    machine_tools: {france lille char set: 4, france lille char line: 1}
    munitions_industry: {france lille: 200}
    supply: {france lille: 300}
    stocks: {france lille char: 11, france lille shipping: 100}
    coastal_batteries: {france lille 12-7: 1}
    naval_groups: {north: {nation: france, name: North, kind: battle, place: lille, amount: 2}}
  turns:
    - orders:
        france: [produce-supply: {city: lille, units: 100}]
        gm: [city-taken: {city: lille, captor: germany, fell_in: 3}]
      came_between: [france, germany]
      questions:
        - rule: capture-spoils
          facts: {Supply: 400}
          answer: {population: 1500000, income: 12, spending_cap: 30, sets_taken: 50, sets_damaged: 25, lines_damaged: 100, munitions: 10, supply: 75, released: 7, stock: 50, lift: 20, batteries: 50, ships_taken: 10, ships_sunk: 25}
      tables:
        cities: {lille: {population: 1500000, income: 12}}
        machine_tools: [{nation: germany, kind: set, amount: 2}]
        damaged_tools: {germany lille char set: 1, germany lille char line: 1}
        munitions_industry: [{nation: germany, amount: 20}]
        supply: [{nation: germany, amount: 307}]
        stocks: {germany lille char uncrewed: 5, france lille char: 0, germany lille shipping uncrewed: 20, france paris shipping: 80}
        coastal_batteries: [{nation: germany, amount: 0.5}]
        naval_groups: [{nation: france, place: paris, amount: 1.3}, {nation: germany, place: lille, amount: 0.2}]

- name: an-atomic-site-falls
  rules: [atomic-leaks]
  base: small
  working: 24 of 48 months are done after May. Germany's 6 months come off its next project.
  position:
    wars: {germany france: {began: April 1939}}
    atomic_projects:
      one: {nation: france, pace: long, place: lille, educated: 100, instalments: 25, due: June 1941}
  turns:
    - orders: {gm: [city-taken: {city: lille, captor: germany}]}
      came_between: [france, germany]
      questions: [{rule: atomic-leaks, suggests: {lost: 12, gained: 6, destroyed: no}}]
      tables: {atomic_projects: {one: {place: paris, instalments: 36}}}
      not_told: {italy: [atomic]}
    - orders:
        germany: [{start-atomic-project: {pace: long, site: berlin}, notes: [saves 6 months]}]
        gm: [atomic-site-taken: {project: one, captor: germany}]
      came_between: [france]
      questions: [{rule: atomic-leaks, answer: {destroyed: yes, gained: 2}}]
      tables: {atomic_projects: [{nation: germany, instalments: 39}]}

- name: bombing-lowers-maximum-morale
  rules: [bombed-tools, bombing-morale]
  base: small
  working: 4 lines at 12,000. 24,000 / 4. 24,000 / (50m / 5,000) = 2.4, rounded down.
  position:
    cities: {berlin: {population: 46000000, income: 460}}
    machine_tools: {germany berlin tank line: 4}
  turns:
    - orders:
        gm:
          - {tools-bombed: {tools: germany berlin tank line, hit: 5}, status: refused, reason: only 4}
          - tools-bombed: {tools: germany berlin tank line, hit: 4}
      came_between: [germany]
      tables: {morale: {germany maximum: 198}, machine_tools: [], damaged_tools: {germany berlin tank line: 2}}
    - orders:
        germany:
          - {produce-equipment: {equipment: tank, method: mass, quantity: 100}, status: refused}
          - {repair-tools: {tools: germany berlin tank line, count: 2}, cost: {EP: 24}, notes: ["6,000 tool points"]}
      tables: {morale: {germany maximum: 198}, machine_tools: {germany berlin tank line: 4}, damaged_tools: []}

- name: the-toll-of-bombing-runs-on-and-spares-conquests
  rules: [bombing-morale]
  base: small
  working: 2,000 points cost 1 morale. 3 sets are 1,440, and 6 are 2,880.
  position:
    cities: {lille: {nation: germany}}
    machine_tools: {germany berlin tank set: 6, germany lille tank line: 1}
  turns:
    - orders:
        gm:
          - tools-bombed: {tools: germany berlin tank set, hit: 3, out: 0}
          - tools-bombed: {tools: germany lille tank line, hit: 1}
      tables: {morale: {germany maximum: 200}}
    - orders: {gm: [tools-bombed: {tools: germany berlin tank set, hit: 3, out: 0}]}
      came_between: [germany]
      tables: {morale: {germany maximum: 199}}

- name: all-bombing-counts-until-repaired
  rules: [bombing-morale]
  base: small
  working: 24,000 / 2,000, and half of it back with the repair.
  position:
    house_rules: {all_bombing_counts: {value: yes}, repairs_restore_morale: {value: yes}}
    machine_tools: {germany berlin tank line: 2}
  turns:
    - orders: {gm: [tools-bombed: {tools: germany berlin tank line, hit: 2}]}
      came_between: [germany]
      tables: {morale: {germany maximum: 188}}
    - orders: {germany: [repair-tools: {tools: germany berlin tank line}]}
      tables: {morale: {germany maximum: 194}}

- name: a-bomb-is-dropped-and-total-war-ends
  rules: [atomic-bomb-production, morale-events, total-war-permission]
  base: small
  position: {stocks: {germany berlin bomb: 2}, nations: {france: {total_war: launched}}}
  turns:
    - orders:
        gm:
          - bombs-used: {bombs: germany berlin bomb, city: paris}
          - morale-event: {target: italy, change: -4, reason: Fear of the bomb}
          - end-total-war: {target: france}
          - {end-total-war: {target: italy}, rejected: {target: not waging}}
      came_between: [france, italy]
      questions: [{rule: morale-events, about: France, suggests: {change: -10}}]
      tables:
        stocks: {germany berlin bomb: 1}
        morale: {france current: 90, italy current: 96}
        nations: {france: {total_war: ended}}
      news: {everyone: [1 atomic bomb on Paris]}
    - questions: []

- name: units-fall-back-and-released-supply-is-taken
  rules: [capture-spoils]
  base: occupied
  working: Weight 1,000 at force supply 90 is 90 units. A third is Lille's, with 6 of 9 turns to play.
  position:
    supply: {germany berlin: 1000}
    units:
      guard: {nation: germany, name: Guard, place: lille, equipment: "rifles: 990"}
      guns: {nation: germany, name: Guns, place: lille, service: static-aa, equipment: "flak: 10"}
    links: [{start: berlin, end: lille, hexes: 50}]
    stocks: {germany berlin rail: 5000}
  turns:
    - orders:
        germany: [distribute-supply: {theatre: west, level: 90}]
        gm: [city-taken: {city: lille, captor: italy, fell_in: 3}]
      came_between: [france, germany, italy]
      questions: [{rule: capture-spoils, about: France, facts: {Based here: 2 units}}]
      tables:
        cities: {lille: {nation: france}}
        supply: {france lille: 20}
        units: [{name: Guard, place: kiel}]
      news: {everyone: [Italy frees Lille for France], germany: [Lost with Lille, fell back from Lille to Kiel]}
