# Warships, transport and the shipyards.

- name: battle-group-price
  rules: [warship-building, equipment-manpower]
  base: small
  source: book
  working: 2,500 / 250 = 10. May 1939 + 24 months.
  turns:
    - orders:
        germany:
          - lay-down-warships: {kind: battle, group_name: Bismarck, port: kiel}
            cost: {EP: 10, manpower: 500, educated: 50}
            notes: [sails from May 1941]
    - date: March 1941
      tables: {naval_groups: []}
    - tables:
        naval_groups: [{name: Bismarck, kind: battle, place: kiel, amount: 1}]
        hulls: []
      news: {germany: [has joined the fleet]}
      not_told: {france: [Bismarck]}

- name: raider-price-and-yard
  rules: [warship-building, shipyard-capacity]
  base: small
  working: 1,500 / 250. 4,500 - 2,500 - 1,500.
  position:
    cities: {kiel: {shipyard: 4500}}
    hulls: {old: {nation: germany, name: Bismarck, kind: battle, size: 1, place: kiel, due: May 1940}}
  turns:
    - orders:
        germany:
          - lay-down-warships: {kind: raider, group_name: First Flotilla, port: kiel}
            cost: {EP: 6, manpower: 500, educated: 50}
            notes: [from November 1940]
          - lay-down-warships: {kind: raider, group_name: Second Flotilla, port: kiel}
            status: refused
            rule: shipyard-capacity
            reason: 500 left

- name: part-of-a-group-costs-less-and-takes-as-long
  rules: [warship-building]
  base: small
  working: 0.25 x 2,500 = 625 points, at 200 for 1 EP.
  position: {morale: {germany current: 50}}
  turns:
    - orders:
        germany:
          - lay-down-warships: {kind: carrier, size: 0.25, group_name: Jade, port: kiel}
            cost: {EP: 4, manpower: 125, educated: 12.5}
            notes: [from May 1941]
          - {lay-down-warships: {kind: raider, size: 0.1, group_name: JADE, port: kiel}, status: refused, reason: another name}
          - {lay-down-warships: {kind: raider, size: 0.005, group_name: Tiny, port: kiel}, rejected: {size: "0.01"}}
          - {lay-down-warships: {kind: raider, group_name: Inland, port: berlin}, rejected: {port: no shipyard}}

- name: warships-at-a-fixed-price
  rules: [warship-building]
  base: small
  working: At morale 50 the points would cost 13 EP.
  position: {morale: {germany current: 50}, house_rules: {fixed_ship_prices: yes}}
  turns:
    - orders:
        germany: [{lay-down-warships: {kind: battle, group_name: Bismarck, port: kiel}, cost: {EP: 10, manpower: 500, educated: 50}}]

- name: a-group-is-paid-in-full-or-not-at-all
  rules: [warship-building, equipment-manpower, city-spending-limit]
  base: small
  position: {manpower: {germany educated: 49}, cities: {kiel: {spending_cap: 9}}}
  turns:
    - orders:
        germany:
          - {lay-down-warships: {kind: raider, group_name: Wolves, port: kiel}, status: refused, rule: equipment-manpower}
          - {lay-down-warships: {kind: battle, size: 0.95, group_name: Bismarck, port: kiel}, status: refused, rule: city-spending-limit}
      tables: {economy_points: {germany: 240}, manpower: {germany ordinary: 20000}, hulls: []}

- name: scrapping-frees-the-slip-and-gives-credit-next-month
  rules: [shipyard-capacity]
  base: small
  working: >-
    Half of 2,500. The credit buys no trucks. Shipping takes 250 of it, and raiders of 1,500 take
    the other 1,000 and 2 EP.
  position:
    hulls: {old: {nation: germany, name: Bismarck, kind: battle, size: 1, place: kiel, due: May 1940}}
  turns:
    - orders:
        germany:
          - scrap-hull: {hull: Bismarck}
          - {scrap-hull: {hull: Bismarck}, status: refused}
          - {lay-down-warships: {kind: raider, group_name: Wolves, port: kiel}, status: refused, rule: shipyard-capacity}
        france: [{scrap-hull: {hull: Bismarck}, rejected: {hull: is open to you}}]
      tables:
        hulls: []
        ship_credit: {germany kiel: 1250}
        manpower: {germany ordinary: 20500, germany educated: 2050}
    - orders:
        germany:
          - {build-transport: {equipment: shipping, quantity: 250}, cost: {ship credit: 250, manpower: 25}}
          - {produce-equipment: {equipment: truck, method: individual, quantity: 25, city: kiel}, cost: {EP: 2, manpower: 50}}
          - lay-down-warships: {kind: raider, group_name: Wolves, port: kiel}
            cost: {ship credit: 1000, EP: 2, manpower: 500, educated: 50}
      tables: {ship_credit: []}

- name: transport-prices
  rules: [transport-asset-production, equipment-manpower]
  base: small
  working: 1,000 x 0.5 + 500. 1,500 / 10.
  turns:
    - orders:
        germany:
          - {build-transport: {equipment: rail, quantity: 1000}, notes: [from June 1939]}
          - {build-transport: {equipment: shipping, quantity: 500}, notes: [from November 1939]}
      entries:
        transport-asset-production: {economy_points: {germany: -4}}
        equipment-manpower: {manpower: {germany ordinary: -150}}
      tables: {stocks: [{equipment: rail, amount: 1000}]}
    - date: September 1939
      tables: {stocks: {germany kiel shipping: 0}}
    - tables: {stocks: {germany kiel shipping: 500}}

- name: shipping-is-cut-to-the-yard
  rules: [shipyard-capacity, transport-asset-production]
  base: small
  working: Assault shipping costs 4 singly but takes 2 of space. 2,500 - 1,500 - 200 x 2 = 600.
  turns:
    - orders:
        germany:
          - lay-down-warships: {kind: raider, group_name: Wolves, port: kiel}
          - {build-transport: {equipment: assault, quantity: 200}, cost: {EP: 4, manpower: 100}}
          - {build-transport: {equipment: shipping, quantity: 900}, status: partly done, reason: Cut to 600, rule: shipyard-capacity}
          - {build-transport: {equipment: shipping, quantity: 1, city: berlin}, status: refused, rule: shipyard-capacity}

- name: assault-shipping-and-air-transport-use-tools
  rules: [transport-asset-production, batch-production]
  base: small
  working: Sets cost 20 x 4 and 20 x 2. Batches cost 10 x 4 x 1.5 and 10 x 2 x 1.5.
  position:
    equipment:
      heavy: {name: Heavy assault shipping, category: heavy-assault, common: yes}
      large: {name: Large air transport, category: large-air-transport, common: yes}
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: heavy, kind: set, city: kiel}, notes: [80 tool points]}
          - {build-tools: {equipment: air, kind: set, city: berlin}, notes: [40 tool points]}
          - {build-tools: {equipment: heavy, kind: set, city: berlin}, rejected: {city: no shipyard}}
          - {build-tools: {equipment: rail, kind: set, city: berlin}, rejected: {equipment: without tools}}
          - {build-transport: {equipment: large, quantity: 10}, cost: {educated: 5}}
    - orders:
        germany:
          - {build-transport: {equipment: heavy, quantity: 10, method: batch}, cost: {EP: 1, manpower: 5}, notes: [from December 1939]}
          - {build-transport: {equipment: air, quantity: 10, method: batch}, cost: {educated: 5}, notes: [from July 1939]}
      entries: {batch-production: {economy_points: {germany: {amount: -1, working: 60 points}}}}
