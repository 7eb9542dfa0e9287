- name: custodian-manpower
  rules: [foreign-manpower, national-defeat, neutral-nations]
  base: small
  working: 30m / 10,000; 30m / 500,000. Reserves are 50 + 331 - 210 = 171, of which 85 are seized.
  position:
    cities: {warsaw: {population: 30000000, income: 301}}
    wars: {germany poland: {began: April 1939}, france germany: {began: April 1939}}
  turns:
    - orders:
        poland:
          - name-custodians: {custodians: [france]}
          - {name-custodians: {custodians: [germany]}, rejected: {custodians: at war}}
        gm: [city-taken: {city: warsaw, captor: germany}]
      came_between: [poland, germany, france]
      tables:
        manpower: {france ordinary poland: 3000, france educated poland: 300, france ordinary: 20000, poland ordinary: 0}
        nations: {poland: {fate: defeated}}
      entries: {national-defeat: {economy_points: {poland: -85, germany: 85}}}
      news: {everyone: [Poland is overrun by Germany, France takes charge]}
    - tables: {manpower: {france ordinary poland: 3060, germany ordinary poland: 0}}
    - tables:
        manpower: {france ordinary poland: 3120, france educated poland: 312, germany ordinary poland: 60, germany educated poland: 6}
    - orders: {gm: [city-taken: {city: warsaw, captor: france}]}
      came_between: [poland, germany, france]
      tables:
        cities: {warsaw: {nation: poland}}
        nations: {poland: {fate: playing}}
        manpower: {poland ordinary: 60000}
        custodies: []
        treaties: [{name: Alliance of Poland and France}]
      news: {everyone: [France frees Warsaw for Poland, returns to the GM]}

- name: the-gm-settles-a-fallen-power
  rules: [national-defeat, foreign-manpower]
  base: small
  working: Rome's 10 million give a cadre of 100, and 1,000 exiles shared 3 to 1.
  position:
    wars: {germany italy: {began: April 1939}}
    cities: {rome: {port: 1000}, lille: {port: 1000}}
    supply: {italy rome: 100}
    stocks: {italy rome shipping: 100}
    naval_groups: {fleet: {nation: italy, name: Fleet, kind: battle, place: rome, amount: 2}}
    units:
      first: {nation: italy, name: First, place: rome, equipment: "rifles: 10"}
      second: {nation: italy, name: Second, place: rome, equipment: "rifles: 20"}
      third: {nation: italy, name: Third, place: rome, equipment: "rifles: 40"}
  turns:
    - orders: {gm: [city-taken: {city: rome, captor: germany}]}
      came_between: [italy, germany]
      questions:
        - {rule: capture-spoils, answer: {population: 10000000, income: 100, spending_cap: 200}}
        - rule: national-defeat
          answer: {overrun: yes, conqueror: germany, loyal: [first], guerrillas: [second], shipping: 30, warships: 25, haven: lille}
      tables:
        units: [{name: First, place: lille}]
        resistance: {rome: {cadre: 120}}
        stocks: {germany rome shipping uncrewed: 30, italy lille shipping: 70}
        naval_groups: [{nation: italy, place: lille, amount: 1.5}, {nation: germany, amount: 0.5}]
      news: {italy: [may still name custodians]}
    - orders:
        italy:
          - name-custodians: {custodians: [france, poland], shares: {france: 3, poland: 1}, stay: yes}
          - {produce-equipment: {equipment: rifles, method: individual, quantity: 1}, status: refused}
      came_between: [france, poland]
      tables: {manpower: {france ordinary italy: 750, poland ordinary italy: 250}}
      news: {everyone: [fights on from exile]}

- name: a-defeated-power-is-out-of-the-race
  rules: [victory, national-defeat]
  base: small
  position: {nations: {france: {fate: conceded}}, wars: {germany italy: {began: April 1939}}}
  turns:
    - orders: {gm: [city-taken: {city: rome, captor: germany}]}
      came_between: [italy, germany]
      questions: [{rule: victory, about: won by Germany, suggests: {end: yes}}]
      campaign_ends: yes

- name: a-negotiated-peace
  rules: [national-defeat]
  base: small
  working: A quarter of 10m / 10,000.
  position:
    wars: {germany france: {began: April 1939}}
    supply: {france paris: 100}
    units: {first: {nation: france, name: First, place: paris, equipment: "rifles: 10"}}
  turns:
    - orders:
        france: [name-custodians: {custodians: [italy]}]
        gm:
          - {negotiated-peace: {loser: france, victor: germany, cities: [rome]}, status: refused, reason: does not hold Rome}
          - negotiated-peace: {loser: france, victor: germany, cities: [lille], out: yes}
      came_between: [france, germany, italy]
      questions: [{rule: national-defeat, answer: {disarmed: [first], exiles: 25}}]
      tables:
        wars: []
        units: []
        cities: {lille: {nation: germany, limbo: yes}}
        manpower: {italy ordinary france: 250}
        nations: {france: {fate: conceded}}
