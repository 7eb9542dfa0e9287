# Income, domestic spending, prices, manpower, supply and Total War.

- name: peacetime-income-bonus
  rules: [monthly-income]
  base: small
  working: 617 x 1.1 = 678.7, rounded down. With nothing spent, 200 + 678.
  position: {cities: {rome: {income: 617}}}
  turns:
    - orders: {italy: [domestic-spending: {rate: 0}]}
      entries: {monthly-income: {economy_points: {italy: 678}}}
      tables: {economy_points: {italy: 878}}

- name: normal-domestic-spending
  rules: [domestic-spending-cost, domestic-spending-effect]
  base: small
  working: 7 x 42.3 = 296.1, rounded up.
  position: {cities: {rome: {population: 42300000, income: 500}}}
  turns:
    - orders: {italy: [{domestic-spending: {rate: 7}, cost: {EP: 297}, warnings: []}]}
      tables: {morale: {italy current: 100}}

- name: spending-between-rows
  rules: [domestic-spending-cost, domestic-spending-effect]
  base: small
  working: 14 x 40. Row 12 gives +5.
  position: {cities: {rome: {population: 40000000, income: 500}}}
  turns:
    - orders: {italy: [{domestic-spending: {rate: 14}, cost: {EP: 560}, warnings: [Rate 12 has the same effect]}]}
      tables: {morale: {italy current: 105}}

- name: spending-between-rows-interpolated
  rules: [domestic-spending-effect]
  base: small
  working: 17 is two fifths of the way from 15 (+6) to 20 (+8).
  position: {house_rules: {interpolate_rates: yes}}
  turns:
    - orders: {italy: [{domestic-spending: {rate: 17}, warnings: []}]}
      tables: {morale: {italy current: 106.8}}

- name: every-row-of-the-spending-table
  rules: [domestic-spending-effect]
  base: small
  source: book
  position:
    cities: {lille: {nation: germany}}
    economy_points: {germany: 2000, france: 2000, italy: 2000, poland: 2000}
  turns:
    - orders:
        germany: [domestic-spending: {rate: 20}]
        france: [domestic-spending: {rate: 15}]
        italy: [domestic-spending: {rate: 12}]
        poland: [domestic-spending: {rate: 11}]
      entries: {domestic-spending-effect: {morale: {germany current: 8, france current: 6, italy current: 5, poland current: 4}}}
      news: {germany: [Resistance changes by -15]}
    - orders:
        germany: [cancel: domestic-spending, domestic-spending: {rate: 10}]
        france: [cancel: domestic-spending, domestic-spending: {rate: 9}]
        italy: [cancel: domestic-spending, domestic-spending: {rate: 8}]
        poland: [cancel: domestic-spending, domestic-spending: {rate: 6}]
      entries: {domestic-spending-effect: {morale: {germany current: 3, france current: 2, italy current: 1, poland current: -1}}}
      news: {germany: [Resistance changes by -6]}
    - orders:
        germany: [cancel: domestic-spending, domestic-spending: {rate: 5}]
        france: [cancel: domestic-spending, domestic-spending: {rate: 4}]
        italy: [cancel: domestic-spending, domestic-spending: {rate: 3}]
        poland: [cancel: domestic-spending, domestic-spending: {rate: 2}]
      entries: {domestic-spending-effect: {morale: {germany current: -3, france current: -5, italy current: -8, poland current: -12}}}
      news: {germany: [Resistance changes by +5]}
    - orders:
        germany: [cancel: domestic-spending, domestic-spending: {rate: 0}]
        france: [cancel: domestic-spending, domestic-spending: {rate: 1}]
        italy: [cancel: domestic-spending]
      entries: {domestic-spending-effect: {morale: {germany current: -25, france current: -18, italy current: 0, poland current: -12}}}
      news: {germany: [Resistance changes by +40]}

- name: each-region-rounds-up-but-morale-moves-once
  rules: [domestic-spending-cost, domestic-spending-effect, economy-rounding]
  base: small
  working: 9 x 8.05 = 72.45 and 9 x 2.05 = 18.45, so 73 + 19. Together they would be 91.
  position: {cities: {paris: {population: 8050000}, lille: {population: 2050000}}}
  turns:
    - orders:
        france:
          - {domestic-spending: {rate: 9}, cost: {EP: 92}}
          - {domestic-spending: {rate: 20}, status: refused, reason: An earlier line}
          - {domestic-spending: {rate: 21}, rejected: {rate: "20"}}
          - {domestic-spending: {rate: 7.5}, rejected: {rate: whole number}}
      tables: {morale: {france current: 102}}

- name: too-little-money-lowers-the-rate
  rules: [domestic-spending-cost, economy-rounding]
  base: small
  working: >-
    Germany has 110 EP, which pays rate 11, before the trucks listed above it. Italy gives no order
    and has 55, which pays rate 5.
  position:
    economy_points: {germany: 0, italy: 0}
    cities: {rome: {income: 50}}
  turns:
    - orders:
        germany:
          - {produce-equipment: {equipment: truck, method: individual, quantity: 1}, status: refused, cost: {}}
          - {domestic-spending: {rate: 20}, status: partly done, reason: Cut to rate 11, cost: {EP: 110}}
      tables:
        economy_points: {germany: 0, italy: 5}
        morale: {germany current: 104, italy current: 97}
      news: {italy: [Cut to rate 5]}

- name: morale-stays-within-its-limits
  rules: [domestic-spending-effect, morale-events]
  base: small
  position: {morale: {germany current: 10, italy current: 118, italy maximum: 120}}
  turns:
    - orders: {germany: [domestic-spending: {rate: 0}], italy: [domestic-spending: {rate: 12}]}
      tables: {morale: {germany current: 0, italy current: 120}}

- name: an-occupied-region-has-its-own-rate
  rules: [domestic-spending-cost, domestic-spending-effect, foreign-manpower, monthly-income]
  base: small
  working: Lille adds 20 income and 2m / 500,000 = 4 French manpower, though Germany is unmobilised.
  position: {cities: {lille: {nation: germany}}}
  turns:
    - orders: {germany: [domestic-spending: {rate: 8}]}
      entries:
        monthly-income: {economy_points: {germany: 132}}
        domestic-spending-cost: {economy_points: {germany: -96, france: -56}}
      tables: {manpower: {germany ordinary: 20000, germany ordinary france: 4, germany educated france: 0.4}}
      news: {germany: [You spent at 8 in Flanders. Resistance changes by -2]}
    - orders:
        germany:
          - {occupation-spending: {region: flanders, rate: 3}, cost: {EP: 6}, notes: [Resistance changes by +10]}
          - {occupation-spending: {region: flanders, rate: 9}, status: refused}
          - {occupation-spending: {region: germany, rate: 9}, rejected: {region: do not occupy}}
      entries: {domestic-spending-cost: {economy_points: {germany: -86}}}
      tables: {morale: {germany current: 102}}
    - corrections: {cities: {lille: {nation: france}}}
      orders: {germany: [{keep: occupation-spending, status: refused, reason: do not occupy Flanders}]}

- name: home-is-paid-before-an-occupied-region
  rules: [domestic-spending-cost]
  base: small
  working: 132 EP. Rate 12 at home takes 120, and the 12 left pay rate 6 for 2 million.
  position: {cities: {lille: {nation: germany}}, economy_points: {germany: 0}}
  turns:
    - orders:
        germany:
          - {occupation-spending: {region: flanders, rate: 20}, status: partly done, reason: Cut to rate 6}
          - domestic-spending: {rate: 12}

- name: a-nation-with-no-cities-still-has-its-month
  rules: [monthly-income, domestic-spending-cost]
  base: small
  position: {cities: {rome: {nation: france}}}
  turns:
    - orders:
        italy:
          - {domestic-spending: {rate: 0}, cost: {}}
          - {produce-equipment: {equipment: truck, method: individual, quantity: 1}, status: refused, reason: no city}
      questions: [{rule: national-defeat, answer: {overrun: no, conqueror: france}}]
      tables: {economy_points: {italy: 200}, morale: {italy current: 100}}

- name: standard-prices
  rules: [morale-prices, supply-production]
  base: small
  source: book
  working: Morale 100 is in the 91-120 band. Each nation spends 1 EP, which buys no more than this.
  position:
    equipment: {jeep: {name: Jeep, category: vehicle, common: yes, listed_cost: 12.5}}
    munitions_industry: {italy rome: 500}
    cities: {berlin: {spending_cap: 1}, paris: {spending_cap: 1}, rome: {spending_cap: 1}}
  turns:
    - orders:
        germany:
          - build-transport: {equipment: rail, quantity: 501, city: berlin}
            status: partly done
            reason: Cut to 500
            cost: {EP: 1, manpower: 50}
        france:
          - {build-tools: {equipment: jeep, kind: set, city: paris}, cost: {EP: 1}, notes: [250 tool points]}
        italy:
          - {produce-supply: {city: rome, units: 101}, status: partly done, reason: Cut to 100, cost: {EP: 1}}
      entries: {transport-asset-production: {economy_points: {germany: {amount: -1, working: 250 points}}}}

- name: prices-at-the-top-of-the-low-bands
  rules: [morale-prices]
  base: small
  source: book
  working: 10,000 points at 175, 200, 225 and 250. 1,000 supply at 70, 80, 90 and 100.
  position:
    morale: {germany current: 30, france current: 60, italy current: 90, poland current: 120}
    munitions_industry: {germany berlin: 1000, france paris: 1000, italy rome: 1000, poland warsaw: 1000}
  turns:
    - orders:
        germany: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: berlin, units: 1000}]
        france: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: paris, units: 1000}]
        italy: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: rome, units: 1000}]
        poland: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: warsaw, units: 1000}]
      entries:
        transport-asset-production: {economy_points: {germany: -58, france: -50, italy: -45, poland: -40}}
        supply-production: {economy_points: {germany: -15, france: -13, italy: -12, poland: -10}}

- name: prices-at-the-foot-of-the-high-bands
  rules: [morale-prices]
  base: small
  source: book
  working: 10,000 points at 275, 300 and 250. 1,000 supply at 110, 120 and 100.
  position:
    morale: {germany current: 121, france current: 151, italy current: 91}
    munitions_industry: {germany berlin: 1000, france paris: 1000, italy rome: 1000}
  turns:
    - orders:
        germany: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: berlin, units: 1000}]
        france: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: paris, units: 1000}]
        italy: [build-transport: {equipment: rail, quantity: 20000}, produce-supply: {city: rome, units: 1000}]
      entries:
        transport-asset-production: {economy_points: {germany: -37, france: -34, italy: -40}}
        supply-production: {economy_points: {germany: -10, france: -9, italy: -10}}

- name: prices-round-once
  rules: [economy-rounding, morale-prices]
  base: small
  working: 1,330 / 225 rounded up is 6; 400 / 90 rounded up is 5. 240 - 11.
  position:
    morale: {germany current: 85}
    munitions_industry: {germany berlin: 400}
  turns:
    - orders:
        germany:
          - {build-transport: {equipment: rail, quantity: 2000}, cost: {EP: 5, manpower: 200}}
          - {build-transport: {equipment: shipping, quantity: 130}, cost: {EP: 1, manpower: 13}}
          - {build-tools: {equipment: truck, kind: set, city: berlin}, cost: {}, notes: [200 tool points]}
          - {produce-supply: {city: berlin, units: 400}, cost: {EP: 5}}
      tables: {economy_points: {germany: 229}}

- name: prices-round-for-each-order
  rules: [economy-rounding]
  base: small
  working: Three orders of 20 points would share 1 EP; here each pays its own.
  position: {house_rules: {round_per_order: yes}}
  turns:
    - orders:
        germany:
          - produce-equipment: {equipment: truck, method: individual, quantity: 1}
          - produce-equipment: {equipment: truck, method: individual, quantity: 1}
          - produce-equipment: {equipment: truck, method: individual, quantity: 1}
      tables: {economy_points: {germany: 237}}

- name: prices-follow-opening-morale
  rules: [morale-prices]
  base: small
  working: Morale rises from 90 to 91, but 2,250 points still cost 10 EP until next month.
  position: {morale: {germany current: 90}}
  turns:
    - orders:
        germany:
          - domestic-spending: {rate: 8}
          - {build-transport: {equipment: rail, quantity: 4500}, cost: {EP: 10, manpower: 450}}
    - orders: {germany: [{build-transport: {equipment: rail, quantity: 4500}, cost: {EP: 9, manpower: 450}}]}

- name: prices-follow-morale-after-spending
  rules: [morale-prices]
  base: small
  position: {morale: {germany current: 90}, house_rules: {prices_after_spending: yes}}
  turns:
    - orders:
        germany:
          - domestic-spending: {rate: 8}
          - {build-transport: {equipment: rail, quantity: 4500}, cost: {EP: 9, manpower: 450}}

- name: an-occupied-city-has-its-own-prices
  rules: [morale-prices]
  base: small
  working: At morale 50, 1,000 points cost 5 EP and 400 supply 5. At home the points cost 4.
  position:
    cities: {lille: {nation: germany, spending_cap: 500}}
    munitions_industry: {germany lille: 400}
  turns:
    - orders:
        germany:
          - {build-transport: {equipment: rail, quantity: 2000, city: lille}, cost: {EP: 5, manpower: 200}}
          - {produce-supply: {city: lille, units: 400}, cost: {EP: 5}}
          - {build-transport: {equipment: rail, quantity: 2000}, cost: {EP: 4, manpower: 200}, notes: [at Berlin]}

- name: recruits-come-from-home-cities-held-and-keep-their-fractions
  rules: [manpower-income]
  base: small
  working: Paris alone. 8,010,000 / 20,000 = 400.5 a month, on a stock of 100.
  position:
    nations: {france: {mobilised: April 1939}}
    cities: {lille: {nation: germany}, paris: {population: 8010000}}
    manpower: {france ordinary: 100, france educated: 0}
  turns:
    - wait: 1
      tables: {manpower: {france ordinary: 901, france educated: 80.1}}

- name: education-capped
  rules: [educating-manpower]
  base: small
  working: 43m / 200,000 = 215 educated a month. 215 / 10 rounded up.
  start: March 1940
  position:
    nations: {italy: {mobilised: September 1939}}
    cities: {rome: {population: 43000000, income: 400}}
  turns:
    - orders:
        italy:
          - educate-manpower: {amount: 300}
            status: partly done
            reason: Cut to 215
            cost: {EP: 22, manpower: 215}
            notes: [Educated from September 1940]
          - {educate-manpower: {amount: 1}, status: refused}
    - date: August 1940
      entries: {educating-manpower: {manpower: {italy educated: 215}}}

- name: no-education-before-mobilising
  rules: [educating-manpower]
  base: small
  turns:
    - orders: {germany: [{educate-manpower: {amount: 10}, status: refused, reason: mobilisation}]}

- name: income-traded-for-men
  rules: [income-for-manpower, city-spending-limit]
  base: small
  working: 3 x 500. Rome is Italy's one city. A cap of 25 buys 2,500 supply, and 22 buys 2,200.
  position:
    nations: {italy: {mobilised: April 1939}, france: {mobilised: April 1939}}
    cities: {rome: {income: 40, spending_cap: 25}}
    munitions_industry: {italy rome: 5000}
  turns:
    - orders:
        italy:
          - trade-income: {city: rome, points: 3}
          - {produce-supply: {city: rome, units: 2500}, cost: {EP: 25}}
      entries:
        income-for-manpower: {manpower: {italy ordinary: 1500, italy educated: 0}}
        monthly-income: {economy_points: {italy: 40}}
    - orders: {italy: [{keep: produce-supply, status: partly done, cost: {EP: 22}, rule: city-spending-limit}]}
      entries: {monthly-income: {economy_points: {italy: 37}}}
    - corrections: {cities: {rome: {nation: france}}}
      came_between: [france, italy]
      entries: {monthly-income: {economy_points: {france: 140}}}
    - corrections: {cities: {rome: {nation: italy}}}
      entries: {monthly-income: {economy_points: {italy: 37}}}

- name: income-cannot-be-traded-twice
  rules: [income-for-manpower, foreign-manpower]
  base: small
  working: Lille has 20 income. Its men are French, so 20 x 500 + 4 join the French pool.
  position: {cities: {lille: {nation: germany}}}
  turns:
    - orders:
        germany:
          - trade-income: {city: lille, points: 15}
          - {trade-income: {city: lille, points: 15}, status: partly done, reason: Cut to 5}
      tables: {manpower: {germany ordinary: 20000, germany ordinary france: 10004}}
    - orders: {germany: [{trade-income: {city: lille, points: 1}, status: refused}]}

- name: supply-capped-and-delayed
  rules: [supply-production]
  base: small
  working: 730 / 100 rounded up.
  position: {munitions_industry: {germany berlin: 730}}
  turns:
    - orders:
        germany:
          - produce-supply: {city: berlin, units: 900}
            status: partly done
            reason: Cut to 730
            cost: {EP: 8}
            notes: [Usable from June 1939]
          - {produce-supply: {city: berlin, units: 1}, status: refused}
          - {produce-supply: {city: kiel, units: 1}, status: refused}
          - {produce-supply: {city: paris, units: 1}, rejected: {city: not one of your cities}}
      tables: {supply: [{nation: germany, place: berlin, amount: 730}]}
    - tables: {supply: {germany berlin: 1460}}

- name: munitions-growth-shared
  rules: [munitions-expansion]
  base: small
  working: Caps 65 and 38. (65 + 35) / 100.
  position: {munitions_industry: {germany berlin: 650, germany kiel: 380}}
  turns:
    - orders:
        germany:
          - {expand-munitions: {city: berlin, capacity: 65}, notes: [Usable from June 1939]}
          - expand-munitions: {city: kiel, capacity: 35}
      entries: {munitions-expansion: {economy_points: {germany: -1}}}
      tables: {munitions_industry: {germany berlin: 715, germany kiel: 415}}

- name: munitions-grow-by-a-tenth-a-month
  rules: [munitions-expansion]
  base: small
  working: A tenth of 659 rounds down to 65, over all lines. Next month it is a tenth of 724.
  position: {munitions_industry: {germany berlin: 659}}
  turns:
    - orders:
        germany:
          - expand-munitions: {city: berlin, capacity: 60}
          - {expand-munitions: {city: berlin, capacity: 60}, status: partly done, reason: Cut to 5}
          - {expand-munitions: {city: kiel, capacity: 1}, status: refused}
          - {produce-supply: {city: berlin, units: 700}, status: partly done, reason: Cut to 659}
    - orders: {germany: [{expand-munitions: {city: berlin, capacity: 100}, status: partly done, reason: Cut to 72}]}

- name: launching-total-war
  rules: [total-war-permission, total-war-manpower]
  base: small
  working: 12,000 + 100,000. 2,500 x 2. 2,500 / 4. The stock is 12,000 after May's 2,500.
  position:
    nations: {italy: {mobilised: April 1939, opening_manpower: 100000}}
    cities: {rome: {population: 50000000, income: 500}}
    manpower: {italy ordinary: 9500}
    wars: {france italy: {began: April 1939}}
  turns:
    - orders:
        italy:
          - {launch-total-war: {}, status: refused, rule: total-war-permission}
          - {raise-irregulars: {count: 1, city: rome}, status: refused}
      questions: [{rule: total-war-permission, about: Italy, suggests: {offer: no}, answer: {offer: yes}}]
      tables: {manpower: {italy ordinary: 12000}}
      news: {italy: [you may launch Total War]}
      not_told: {france: [Total War]}
    - orders:
        italy:
          - launch-total-war: {}
          - {launch-total-war: {}, status: refused, reason: only once}
          - {raise-irregulars: {count: 700, city: rome}, status: partly done, reason: Cut to 625, cost: {manpower: 2500}}
      entries:
        total-war-manpower: {manpower: {italy ordinary: 100000, italy educated: 10000}}
        manpower-income: {manpower: {italy ordinary: 5000, italy educated: 500}}
      tables:
        manpower: {italy ordinary: 114500}
        stocks: {italy rome irregulars: 625}

- name: total-war-is-suggested-for-a-lost-city-and-good-morale
  rules: [total-war-permission]
  base: small
  position:
    cities: {lille: {nation: germany}, kiel: {nation: france}}
    morale: {germany current: 79}
    wars: {germany france: {began: April 1939}}
  turns:
    - questions:
        - {rule: total-war-permission, about: France, facts: {Home cities lost: Lille}, suggests: {offer: yes}}
        - {rule: total-war-permission, about: Germany, suggests: {offer: no}}
      tables: {nations: {france: {total_war: offered}, germany: {total_war: no}}}

- name: an-offer-of-total-war-ends-with-the-war
  rules: [total-war-permission]
  base: small
  position:
    nations: {france: {total_war: offered}, italy: {total_war: ended}}
    wars: {germany france: {began: April 1939}}
  turns:
    - declarations:
        - {by: germany, declare-peace: {other: france}}
        - {by: france, declare-peace: {other: germany}}
      news: {france: [offer of Total War has lapsed]}
    - orders:
        france: [{launch-total-war: {}, status: refused, reason: has not offered}]
        italy: [{launch-total-war: {}, status: refused, reason: only once}]

- name: total-war-leaves-out-conquered-land
  rules: [total-war-manpower, foreign-manpower]
  base: small
  working: 500 doubles and Lille's 4 do not. Irregulars are 500 / 4 over all lines.
  position:
    nations: {germany: {mobilised: April 1939, total_war: launched}}
    cities: {lille: {nation: germany}}
  turns:
    - orders:
        germany:
          - {raise-irregulars: {count: 1, city: lille}, rejected: {city: not a home city}}
          - raise-irregulars: {count: 100, city: berlin}
          - {raise-irregulars: {count: 100, city: kiel}, status: partly done, reason: Cut to 25}
          - {educate-manpower: {amount: 200}, status: partly done, reason: Cut to 100}
      entries:
        manpower-income: {manpower: {germany ordinary: 1000}}
        foreign-manpower: {manpower: {germany ordinary france: 4}}

- name: maximum-morale-needs-total-war
  rules: [total-war-morale]
  base: small
  turns:
    - orders:
        germany: [{domestic-spending: {rate: 5, on_maximum: yes}, status: partly done, rule: total-war-morale}]
      tables: {morale: {germany current: 97, germany maximum: 200}}

- name: maximum-morale-recovers-to-200-and-no-further
  rules: [total-war-morale]
  base: small
  position: {nations: {italy: {total_war: launched}}, morale: {italy maximum: 198}}
  turns:
    - orders: {italy: [domestic-spending: {rate: 10, on_maximum: yes}]}
      tables: {morale: {italy current: 100, italy maximum: 200}}

- name: total-war-spending-six
  rules: [total-war-morale, domestic-spending-effect]
  base: small
  source: book
  working: 200 - 1 a month, so 101 after 99 months and 100 after 100.
  position: {nations: {italy: {total_war: launched}}}
  turns:
    - orders: {italy: [domestic-spending: {rate: 6, on_maximum: yes}]}
    - wait: 97
      tables: {morale: {italy maximum: 101}}
    - tables: {morale: {italy maximum: 100, italy current: 100}}

- name: total-war-spending-five
  rules: [total-war-morale, domestic-spending-effect]
  base: small
  source: book
  working: 200 - 3 x 33; 200 - 3 x 34.
  position: {nations: {italy: {total_war: launched}}}
  turns:
    - orders: {italy: [domestic-spending: {rate: 5, on_maximum: yes}]}
    - wait: 31
      tables: {morale: {italy maximum: 101, italy current: 100}}
    - tables: {morale: {italy maximum: 98, italy current: 98}}

- name: total-war-spending-four
  rules: [total-war-morale, domestic-spending-effect]
  base: small
  source: book
  working: 200 - 5 a month, after 18, 20 and 21 months.
  position: {nations: {italy: {total_war: launched}}}
  turns:
    - orders: {italy: [domestic-spending: {rate: 4, on_maximum: yes}]}
    - wait: 16
      tables: {morale: {italy maximum: 110}}
    - wait: 1
      tables: {morale: {italy maximum: 100}}
    - tables: {morale: {italy maximum: 95}}

- name: a-war-that-goes-well-raises-no-question-of-total-war
  rules: [total-war-permission]
  base: small
  position: {wars: [{attacker: germany, defender: france, began: April 1939}]}
  turns:
    - questions: []
