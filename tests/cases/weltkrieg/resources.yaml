- name: swedish-iron-surplus
  rules: [neutral-export-surplus, neutral-economies, import-route]
  base: traders
  source: book
  working: 15 - 2 x 1 = 13. No other nation orders any.
  position:
    factories:
      essen: {name: Essen, nation: germany, place: essen, kind: weaponry}
    shipping: {germany transport dover: 3}
  turns:
    - orders:
        germany:
          - import: {source: sweden, resource: iron, points: 15}
            status: partly done
            rule: neutral-export-surplus
            reason: Cut to 13. Sweden produces 15 iron and needs 2
            cost: {}
      tables:
        stockpiles: {germany iron: 13, sweden iron: 0}
        shipping: {germany transport dover: 3}
        production_points: []
      news: {sweden: [use 2 iron]}

- name: coal-that-gets-through
  rules: [resource-output, resource-rail-link, resource-railhead, site-control]
  base: europe
  working: 2 + 0 + 1 + 0 + 0 = 3.
  position:
    sites:
      pit: {name: Saar, nation: germany, home: germany}
      silesia: {name: Silesia, nation: germany, home: germany}
      metz: {enemy_zoc: yes}
    railways:
      berlin silesia: {cut: yes}
    factories:
      essen: {name: Essen, nation: germany, place: essen, kind: weaponry}
    resource_centres:
      essen coal: {output: 2}
      metz coal: {output: 3}
      brussels coal: {output: 1}
      pit coal: {railhead: paris}
      silesia coal: {output: 1}
  turns:
    - orders:
        gm:
          - control: {site: brussels, holder: germany}
      tables:
        stockpiles: [{nation: germany, resource: coal, amount: 3}]
      entries:
        resource-output: {stockpiles: {germany coal: {amount: 3, working: Brussels (1) and Essen (2)}}}
      news:
        germany:
          - 3 coal at Metz, in an enemy ZOC
          - 1 coal at Saar, whose railhead, Paris, is not in friendly hands
          - 1 coal at Silesia, cut off
      not_told: {france: [Output lost]}

- name: output-by-railhead-and-by-sea
  rules: [resource-railhead, resource-rail-link, resource-stockpile]
  base: europe
  working: >-
    Ulster's 2 iron come by sea between level 3 ports, and the moor's 1 by its railhead. Skye's
    port is too small. With nothing to use them, 3 and 3 make 6.
  position:
    sites:
      ulster: {name: Ulster, nation: britain, home: britain}
      skye: {name: Skye, nation: britain, home: britain}
      moor: {name: Moor, nation: britain, home: britain}
    ports:
      ulster: {waters: dover, printed: 3}
      skye: {waters: dover, printed: 2}
    factories:
      london: {name: London, nation: britain, place: london, kind: weaponry}
    resource_centres:
      ulster iron: {output: 2}
      skye iron: {output: 4}
      moor iron: {railhead: london}
  turns:
    - tables: {stockpiles: {britain iron: 3}}
    - tables: {stockpiles: {britain iron: 6}}

- name: cp-first-call-on-swedish-iron
  rules: [neutral-import-priority, sea-import-quotas]
  base: traders
  working: >-
    Germany's 20 factories need 20 iron and it mines 12, so its first call is 8. Russia gets
    13 - 8 = 5, which leaves none for Germany's other 3. 22 + 8 = 30, the quota.
  position:
    resource_centres: {essen iron: {output: 12}}
    factories:
      f01: {name: Works 01, nation: germany, place: essen, kind: weaponry}
      f02: {name: Works 02, nation: germany, place: essen, kind: weaponry}
      f03: {name: Works 03, nation: germany, place: essen, kind: weaponry}
      f04: {name: Works 04, nation: germany, place: essen, kind: weaponry}
      f05: {name: Works 05, nation: germany, place: essen, kind: weaponry}
      f06: {name: Works 06, nation: germany, place: essen, kind: weaponry}
      f07: {name: Works 07, nation: germany, place: essen, kind: weaponry}
      f08: {name: Works 08, nation: germany, place: essen, kind: weaponry}
      f09: {name: Works 09, nation: germany, place: essen, kind: weaponry}
      f10: {name: Works 10, nation: germany, place: essen, kind: weaponry}
      f11: {name: Works 11, nation: germany, place: essen, kind: weaponry}
      f12: {name: Works 12, nation: germany, place: essen, kind: weaponry}
      f13: {name: Works 13, nation: germany, place: essen, kind: weaponry}
      f14: {name: Works 14, nation: germany, place: essen, kind: weaponry}
      f15: {name: Works 15, nation: germany, place: essen, kind: weaponry}
      f16: {name: Works 16, nation: germany, place: essen, kind: weaponry}
      f17: {name: Works 17, nation: germany, place: essen, kind: weaponry}
      f18: {name: Works 18, nation: germany, place: essen, kind: weaponry}
      f19: {name: Works 19, nation: germany, place: essen, kind: weaponry}
      f20: {name: Works 20, nation: germany, place: essen, kind: weaponry}
  turns:
    - orders:
        germany:
          - import: {source: sweden, resource: iron, points: 11}
            status: partly done
            rule: neutral-import-priority
            reason: Cut to 8
            uncertain: yes
        russia:
          - import: {source: sweden, resource: iron, points: 7}
            status: partly done
            reason: Cut to 5
        britain:
          - import: {source: americas, resource: coal, points: 22}
        france:
          - import: {source: americas, resource: iron, points: 8}
      tables:
        stockpiles: {germany iron: 20, russia iron: 5, britain coal: 22, france iron: 8}

- name: hoarding-comes-after-the-entente
  rules: [neutral-import-priority, neutral-export-surplus]
  base: traders
  working: >-
    Germany needs nothing, so Russia's 9 come first and it gets 13 - 9 = 4. Of 3 special metals
    Sweden keeps 2 x 1/2 = 1. Of 2 food it keeps both for its cities.
  position:
    sites: {stockholm: {cities: 2}}
    resource_centres: {stockholm metals: {output: 3}, stockholm food: {output: 2}}
  turns:
    - orders:
        germany:
          - import: {source: sweden, resource: iron, points: 10, monthly: yes}
            status: partly done
          - import: {source: sweden, resource: metals, points: 1.5}
          - import: {source: sweden, resource: metals, points: 1}
            status: partly done
            reason: Cut to 0.5
          - import: {source: sweden, resource: food, points: 1}
            status: refused
            rule: neutral-export-surplus
          - import: {source: sweden, resource: iron, points: 0.5}
            rejected: {points: whole points}
        russia:
          - import: {source: sweden, resource: iron, points: 9}
      tables:
        stockpiles: {germany iron: 4, germany metals: 2, russia iron: 9}
      standing: {germany: [Import 10 iron from Sweden], russia: []}

- name: imports-need-a-route
  rules: [import-route, neutral-economies]
  base: traders
  working: >-
    Romanian coal reaches Austria-Hungary by rail, and Germany over its ally's. France has no way
    past the enemy and Romania has no port. Neither Germany nor Russia has a sea channel, nor has
    Serbia a port. Britain's only port is down to level 2.
  position:
    resource_centres: {bucharest coal: {output: 5}}
    railways: {nish sofia: {cut: yes}}
    ports: {london: {damage: 2}}
  turns:
    - orders:
        germany:
          - import: {source: romania, resource: coal, points: 2}
          - import: {source: americas, resource: coal, points: 2}
            status: refused
            reason: serve only Britain, France, Italy
          - import: {source: austria-hungary, resource: coal, points: 2}
            rejected: {source: is at war}
        france:
          - import: {source: romania, resource: coal, points: 1}
            status: refused
            reason: No friendly or neutral railway joins Romania to France
        russia:
          - import: {source: americas, resource: food, points: 1}
            status: refused
        serbia:
          - import: {source: americas, resource: food, points: 1}
            status: refused
        britain:
          - import: {source: americas, resource: food, points: 1}
            status: refused
            reason: level 3 or more
        sweden:
          - import: {source: romania, resource: coal, points: 1}
            rejected: {form: Only a nation at war}
      tables:
        stockpiles: [{nation: germany, resource: coal, amount: 2}]

- name: quotas-are-cut-pro-rata
  rules: [sea-import-quotas]
  base: traders
  working: >-
    Britain's 25 and France's 12 share 30 as 20.27 and 9.73, so 20 and 10. Britain's first line is
    filled first. Italy has the Mediterranean's 10 to itself, and 8 from Britain.
  position:
    stockpiles: {britain coal: 12}
  turns:
    - orders:
        britain:
          - import: {source: americas, resource: iron, points: 15}
          - import: {source: americas, resource: metals, points: 10}
            status: partly done
            rule: sea-import-quotas
            reason: Cut to 5
          - send-to-ally: {ally: italy, resource: coal, points: 12}
            status: partly done
            reason: Cut to 8
        france:
          - import: {source: americas, resource: iron, points: 12}
            status: partly done
        italy:
          - import: {source: americas, resource: iron, points: 11}
            status: partly done
      tables:
        stockpiles:
          {britain iron: 15, britain metals: 5, britain coal: 4, france iron: 10, italy iron: 10, italy coal: 8}

- name: france-imports-on-both-coasts
  rules: [sea-import-quotas, import-route]
  base: traders
  working: Through Marseille France draws on the Mediterranean's 10, beside the Atlantic's 30.
  turns:
    - orders:
        france:
          - import: {source: americas, resource: iron, points: 30}
          - import: {source: americas, resource: coal, points: 10, port: marseille}
            notes: [Americas to the Mediterranean]
          - import: {source: americas, resource: coal, points: 1, port: london}
            status: refused
            reason: cannot reach France through London
      tables:
        stockpiles: {france iron: 30, france coal: 10}

- name: converted-shipping-imports-from-next-month
  rules: [shipping-conversion, sea-import-quotas]
  base: traders
  working: >-
    4 merchant and 3 transport points make 7 / 3 = 2 points, from September. Britain's 24 and
    France's 8 then just fit. Only 4 can become merchant points again.
  position:
    shipping: {britain merchant new-york: 4, britain transport new-york: 3}
  turns:
    - orders:
        britain:
          - convert-shipping: {waters: new-york, role: merchant, points: 4}
          - convert-shipping: {waters: new-york, role: transport, points: 3}
            notes: [can import 2 a month]
          - convert-shipping: {waters: dover, role: transport, points: 3}
            rejected: {waters: must reach the source first}
          - import: {source: americas, resource: iron, points: 32}
            status: partly done
      tables:
        stockpiles: {britain iron: 30}
        shipping: []
    - orders:
        britain:
          - import: {source: americas, resource: coal, points: 24}
            notes: [2 above the quota]
          - convert-shipping: {waters: new-york, role: merchant, points: 7, back: yes}
            status: partly done
            reason: Cut to 4
        france:
          - import: {source: americas, resource: coal, points: 8}
      tables:
        stockpiles: {britain coal: 24, france coal: 8}
        shipping: {britain merchant new-york: 4}
        converted_shipping: [{nation: britain, role: transport, amount: 3}]

- name: a-port-limits-imports-above-the-quota
  rules: [shipping-conversion]
  base: traders
  working: 60 points could bring 20, but Rome handles 18 a turn. 10 + 18 = 28.
  position:
    converted_shipping: {italy merchant new-york: 60}
  turns:
    - orders:
        italy:
          - import: {source: americas, resource: coal, points: 30}
            status: partly done
            reason: Cut to 28

- name: allies-pass-on-what-they-have
  rules: [import-route, resource-stockpile, food-home-first]
  base: traders
  working: >-
    Germany imports 13 iron and can send no more than that. It grows 5 food and needs 3, so 2 go,
    and Vienna is 1 short. Nothing reaches Russia from France.
  position:
    sites: {berlin: {cities: 3}, vienna: {cities: 3}}
    resource_centres: {berlin food: {output: 5}}
    stockpiles: {france coal: 2}
  turns:
    - orders:
        germany:
          - send-to-ally: {ally: austria-hungary, resource: iron, points: 14}
            status: partly done
            rule: resource-stockpile
          - import: {source: sweden, resource: iron, points: 13}
          - send-to-ally: {ally: austria-hungary, resource: food, points: 4}
            status: partly done
            rule: food-home-first
          - send-to-ally: {ally: france, resource: iron, points: 1}
            rejected: {ally: not your ally}
        france:
          - send-to-ally: {ally: russia, resource: coal, points: 1}
            status: refused
            rule: import-route
      came_between: [austria-hungary]
      tables:
        stockpiles: {germany iron: 0, austria-hungary iron: 13, france coal: 2}
        demoralization: [{nation: austria-hungary, amount: 1}]

- name: occupied-russia-food
  rules: [occupied-food]
  base: europe
  source: book
  working: The land needs 6 + 3 x 2 = 12. 15 - 12 = 3, which feeds 3 of Berlin's 5 cities.
  position:
    sites:
      warsaw: {nation: germany, cities: 6, hexsides: 3}
      berlin: {cities: 5}
    resource_centres: {warsaw food: {output: 15}}
  turns:
    - entries:
        occupied-food: {stockpiles: {germany food: {amount: 3, working: grows 15 and eats 12}}}
      tables:
        demoralization: [{nation: germany, amount: 2}]
        manpower: [{nation: germany, amount: 5}]

- name: each-occupied-land-feeds-itself
  rules: [occupied-food, food-shortfall]
  base: europe
  working: >-
    Belgium is 3 short, which costs nobody anything and takes nothing from Russia's surplus. There
    Germany's 6 also feed the 2 cities that its ally holds, which leaves 4. Spare food is lost.
  position:
    sites:
      brussels: {nation: germany, cities: 4}
      warsaw: {nation: germany}
      lublin: {name: Lublin, nation: austria-hungary, home: russia, cities: 2}
    railways: {lublin warsaw: {cut: no}}
    resource_centres: {warsaw food: {output: 6}, brussels food: {output: 1}}
  turns:
    - entries:
        occupied-food: {stockpiles: {germany food: 4}}
        food-shortfall: {stockpiles: {germany food: -4}}
      tables: {demoralization: [], stockpiles: []}

- name: hunger-and-manpower
  rules: [food-need, food-home-first, food-shortfall, manpower-income]
  base: europe
  working: 9 + 2 x 2 = 13. 13 - 10 - 1 = 2. 40 + 2 = 42. 5 + 10 + 2 x 2 = 19.
  position:
    sites:
      vienna: {cities: 9, hexsides: 2, joined_cities: 1}
      lemberg: {nation: russia, cities: 2}
    railways: {vienna bucharest: {cut: no}}
    resource_centres: {vienna food: {output: 10}, bucharest food: {output: 1}}
    demoralization: {austria-hungary: 40}
    manpower: {austria-hungary: 5}
  turns:
    - orders:
        austria-hungary:
          - import: {source: romania, resource: food, points: 1}
          - send-to-ally: {ally: germany, resource: food, points: 2}
            status: refused
            rule: food-home-first
            reason: You have 11 food, and your own cities need 13
      tables:
        demoralization: [{nation: austria-hungary, amount: 42}]
        manpower: [{nation: austria-hungary, amount: 19}]
        shortages: [{place: vienna, resources: food}]
      summaries: {austria-hungary: [Food | 10 | 13 | −3, Steady | 42 | 400 | 600]}

- name: a-pocket-eats-what-it-grows
  rules: [food-home-first, food-shortfall, manpower-income]
  base: europe
  working: >-
    Moscow has 3 to spare, but cut-off Warsaw grows 1 for its 3 cities: 2 DM. With the line mended
    7 + 1 feed 4 + 3. The joined city is left out of manpower by a setting.
  position:
    sites: {moscow: {cities: 4, joined_cities: 1}, warsaw: {cities: 3}}
    railways: {warsaw moscow: {cut: yes}}
    resource_centres: {moscow food: {output: 7}, warsaw food: {output: 1}}
    house_rules: {joined_cities_give_manpower: {value: no}}
  turns:
    - tables:
        demoralization: {russia: 2}
        manpower: {russia: 7}
        shortages: [{place: warsaw, resources: food}]
      news: {russia: [The pocket at Warsaw needs 3 food and grows 1]}
    - corrections: {railways: {warsaw moscow: {cut: no}}}
      tables: {demoralization: {russia: 2}, shortages: []}

- name: russia-shaken-then-collapsed
  rules: [shaken-morale, economic-collapse, factory-output]
  base: europe
  working: 4 + 3 + 1 = 8. 3 + 2 + 1 = 6. 500 x 1.5 = 750, and 2 + 1 + 1 = 4.
  position:
    stockpiles: {russia iron: 20, russia coal: 20, russia metals: 20}
    demoralization: {russia: 499}
    factories:
      putilov: {name: Putilov, nation: russia, place: moscow, kind: weaponry, level: 4}
      tula: {name: Tula, nation: russia, place: moscow, kind: weaponry, level: 3}
      lodz: {name: Lodz, nation: russia, place: warsaw, kind: weaponry, level: 1}
  turns:
    - questions: []
      tables: {production_points: {russia weaponry: 8}}
    - corrections: {demoralization: {russia: 500}}
      questions: [{rule: shaken-morale, suggests: {shaken: yes}, answer: {shaken: yes}}]
      tables: {production_points: {russia weaponry: 14}, nations: {russia: {morale: shaken}}}
      news: {everyone: [Russia's morale is shaken]}
    - corrections: {demoralization: {russia: 750}}
      questions:
        - {rule: economic-collapse, suggests: {collapses: yes, leaves: no}, answer: {collapses: yes}}
      tables:
        production_points: {russia weaponry: 18}
        nations: {russia: {morale: collapsed, side: entente}}

- name: the-gm-has-the-last-word-on-morale
  rules: [shaken-morale, economic-collapse]
  base: europe
  working: >-
    Serbia is shaken at 100 and collapses at 150. The GM spares it the collapse, then lifts the
    shock, then has it leave the war, after which it banks nothing. Level 3 makes 2, then 3.
  position:
    stockpiles: {serbia iron: 5, serbia coal: 5, serbia metals: 5}
    demoralization: {serbia: 150}
    factories:
      arsenal: {name: Arsenal, nation: serbia, place: nish, kind: weaponry}
  turns:
    - questions:
        - {rule: economic-collapse, answer: {collapses: no}}
        - {rule: shaken-morale, answer: {shaken: yes}}
      tables: {production_points: {serbia weaponry: 2}}
    - corrections: {demoralization: {serbia: 120}}
      orders:
        gm:
          - rule-on-morale: {power: serbia, morale: steady}
            warnings: [below 100]
      came_between: [serbia]
      tables: {production_points: {serbia weaponry: 5}, nations: {serbia: {morale: steady}}}
    - corrections: {demoralization: {serbia: 150}}
      questions: [{rule: economic-collapse, answer: {collapses: yes, leaves: yes}}]
      came_between: [serbia]
      tables:
        production_points: {serbia weaponry: 5}
        nations: {serbia: {side: neutral, left: October 1914}}
      news: {everyone: [Serbia leaves the war]}

- name: converted-shipping-serves-one-source-at-a-time
  rules: [shipping-conversion]
  base: traders
  working: The 3 points at Dover bring 1 Dutch coal, and cannot also take iron to France.
  position:
    sites: {glasgow: {name: Glasgow, nation: britain, home: britain}}
    railways: {glasgow london: {cut: no}}
    display_hexes: {clyde: {name: Clyde, sea: atlantic}}
    ports: {amsterdam: {waters: dover, printed: 3}, glasgow: {waters: clyde, printed: 3}}
    resource_centres: {amsterdam coal: {output: 4}}
    stockpiles: {britain iron: 5}
    converted_shipping: {britain merchant dover: 3}
  turns:
    - orders:
        britain:
          - import: {source: netherlands, resource: coal, points: 1}
          - {send-to-ally: {ally: france, resource: iron, points: 1, port: brest}, status: refused}
      tables: {stockpiles: {britain coal: 1, britain iron: 5}}

- name: halves-waste-none-of-a-quota
  rules: [sea-import-quotas]
  base: traders
  working: >-
    30 shared as 15.5 to 15.5 is 15 each. After its half of metals Britain can use only 14 for iron,
    and the half that is left goes to France.
  turns:
    - orders:
        britain:
          - import: {source: americas, resource: metals, points: 0.5}
          - {import: {source: americas, resource: iron, points: 15}, status: partly done}
        france: [import: {source: americas, resource: metals, points: 15.5}]
      tables: {stockpiles: {britain metals: 0.5, britain iron: 14, france metals: 15.5}}
