# What equipment costs, the three ways to make it, tools, repairs and refits.

- name: equipment-cost-formulas
  rules: [equipment-cost]
  base: small
  working: >-
    5 + 6 + 1 + 7 + 4 + 1 = 24. 8 + 2 + 5 + 9 + 13 + 10 = 47. (30 + 25 + 20 + 3) x 0.5 = 39.
    A set costs 20 times each.
  position:
    equipment:
      plane: {name: Aircraft, category: fighter, common: yes, engines: 1, ap: 8, at: 2, aa: 5, defence: 9, range_km: 1250, specials: all-weather}
      gun: {name: Railway gun, category: artillery, common: yes, ap: 60, shell_weight: 250, range_hexes: 2, defence: 3, specials: rail-bound}
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: tank, kind: set, city: berlin}, notes: [480 tool points]}
          - {build-tools: {equipment: plane, kind: set, city: berlin}, notes: [940 tool points]}
          - {build-tools: {equipment: gun, kind: set, city: berlin}, notes: [780 tool points]}

- name: specials-fractions-and-listed-costs
  rules: [equipment-cost]
  base: small
  working: >-
    1 + 5 + 2 + 1 + 10 + 10 + 5 = 34. Artillery leaves out AT: 7.5 + 1.3 + 10 + 2 = 20.8, and a
    mortar that reaches another hex is artillery. A listed 3 outranks 50. A set costs 20 times each.
  position:
    equipment:
      odd: {name: Oddity, category: vehicle, common: yes, specials: [recon, engineering, fast-motorised, transporter, rail-repair, nuclear, ferry]}
      mortar: {name: Mortar, category: mortar, common: yes, ap: 15, at: 9, shell_weight: 13, range_hexes: 1, defence: 2}
      cheap: {name: Cheap tank, category: tank, common: yes, ap: 50, listed_cost: 3}
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: odd, kind: set, city: berlin}, notes: [680 tool points]}
          - {build-tools: {equipment: mortar, kind: set, city: berlin}, notes: [416 tool points]}
          - {build-tools: {equipment: cheap, kind: set, city: berlin}, notes: [60 tool points]}

- name: individual-production-split
  rules: [individual-production, tools-industry-limit]
  base: small
  source: book
  working: 200% of 40, of which 20 are tool points, and so all that this industry has.
  position: {nations: {germany: {tools_industry: 20}}}
  turns:
    - orders:
        germany:
          - produce-equipment: {equipment: bomber, method: individual, quantity: 1}
          - produce-equipment: {equipment: bomber, method: individual, quantity: 1}
            status: refused
            rule: tools-industry-limit
            reason: 20 needed, 0 left
      entries: {individual-production: {economy_points: {germany: {amount: -1, working: ": 80 points"}}}}

- name: batch-from-tools-to-stock
  rules: [batch-production, production-delay, equipment-manpower]
  base: small
  working: 3 x 20 x 24 = 1,440. Whole tens only. 20 x 24 x 1.5 = 720.
  turns:
    - orders:
        germany:
          - build-tools: {equipment: tank, kind: set, count: 3, city: berlin}
            cost: {EP: 6}
            notes: ["1,440 tool points"]
    - orders:
        germany:
          - produce-equipment: {equipment: tank, method: batch, quantity: 25}
            status: partly done
            reason: Cut to 20
            cost: {EP: 3, manpower: 40}
            notes: [from July 1939]
      entries: {batch-production: {economy_points: {germany: {amount: -3, working: 720 points}}}}
      tables: {stocks: {germany berlin tank: 20}}

- name: line-from-tools-to-stock
  rules: [mass-production, production-delay, equipment-manpower]
  base: small
  working: 500 x 8. Two months to set up. 800 / 250 rounded up.
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: rifles, kind: line, city: berlin}, cost: {EP: 16}, notes: ["4,000 tool points"]}
          - {produce-equipment: {equipment: rifles, method: mass, quantity: 100}, status: refused}
    - orders: {germany: [{keep: produce-equipment, status: refused, rule: mass-production}]}
    - date: July 1939
      orders: {germany: [{keep: produce-equipment, cost: {EP: 4, manpower: 400}, notes: [from August 1939]}]}
      entries: {mass-production: {economy_points: {germany: {amount: -4, working: 800 points}}}}
      tables: {stocks: {germany berlin rifles: 100}}

- name: line-spread-over-months
  rules: [tools-industry-limit, mass-production]
  base: small
  working: 500 x 30 = 15,000; / 250 = 60. Set-up counts from July.
  position: {equipment: {truck: {listed_cost: 30}}}
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: truck, kind: line, city: berlin}, cost: {EP: 60}, notes: [Usable from September 1939]}
          - {produce-equipment: {equipment: truck, method: mass, quantity: 100}, status: refused}
      tables: {tool_orders: [{points: 9000}]}
    - tables: {tool_orders: [{points: 3000}]}
      entries: {mass-production: {economy_points: {germany: 0}}}
    - tables: {tool_orders: []}
    - date: August 1939
      orders: {germany: [{keep: produce-equipment, status: refused}]}
    - date: September 1939
      orders: {germany: [{keep: produce-equipment, status: done}]}

- name: line-pays-off-near-a-thousand
  rules: [mass-production, batch-production]
  base: small
  source: book
  working: >-
    Germany has a line and Italy a set, for base cost 10. Here 1 EP buys 1 point and nothing else
    comes in or goes out, so each is down by its points: 14,000 and 13,700 after 900 items, 15,000
    and 15,200 after 1,000.
  position:
    house_rules: {points_by_morale: "91: 1", normal_rate: 0, morale_by_rate: "0: 0"}
    cities: {berlin: {income: 0, spending_cap: 9000}, kiel: {income: 0}, rome: {income: 0, spending_cap: 9000}}
    economy_points: {germany: 20000, italy: 20000}
  turns:
    - orders:
        germany: [build-tools: {equipment: truck, kind: line, city: berlin}]
        italy: [build-tools: {equipment: truck, kind: set, city: rome}]
    - orders: {italy: [produce-equipment: {equipment: truck, method: batch, quantity: 10}]}
    - orders: {germany: [produce-equipment: {equipment: truck, method: mass, quantity: 100}]}
    - wait: 7
      tables: {stocks: {germany berlin truck: 900}, economy_points: {germany: 6000}}
    - tables: {stocks: {germany berlin truck: 1000}, economy_points: {germany: 5000}}
    - orders: {germany: [cancel: produce-equipment]}
    - wait: 77
      tables: {stocks: {italy rome truck: 900}, economy_points: {italy: 6300}}
    - wait: 9
      tables: {stocks: {italy rome truck: 1000}, economy_points: {italy: 4800}}

- name: spread-orders-take-the-tools-industry-first
  rules: [tools-industry-limit, individual-production]
  base: small
  working: >-
    20 sets of 480 are 9,600 points: May's 6,000 finish 12. The truck set queues behind. June's
    industry finishes both with 3,800, and the 2,200 left make 440 trucks singly at 5 each.
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: tank, kind: set, count: 20, city: berlin}, cost: {EP: 39}, notes: [Usable from July 1939]}
          - {build-tools: {equipment: truck, kind: set, city: kiel}, notes: [Usable from July 1939]}
          - {produce-equipment: {equipment: truck, method: individual, quantity: 500}, status: refused, rule: tools-industry-limit}
      tables: {machine_tools: [{equipment: tank, amount: 12}]}
    - orders: {germany: [{keep: produce-equipment, status: partly done, reason: Cut to 440}]}
      tables:
        machine_tools: {germany berlin tank set: 20, germany kiel truck set: 1}
        tool_orders: []

- name: no-tools-industry-makes-no-tools
  rules: [tools-industry-limit]
  base: small
  working: An order under way waits while the GM holds the industry at 0.
  turns:
    - orders: {germany: [build-tools: {equipment: tank, kind: line, city: berlin}]}
    - corrections: {nations: {germany: {tools_industry: 0}}}
      orders: {germany: [{build-tools: {equipment: tank, kind: set, city: berlin}, status: refused, rule: tools-industry-limit}]}
      tables: {tool_orders: [{points: 6000}]}

- name: retooling-can-beat-building
  rules: [retooling, batch-production]
  base: small
  working: 20 x 30 against 20 x 10 + 10 x 30.
  position:
    equipment: {lorry: {name: Lorry, category: vehicle, common: yes, parent: truck, listed_cost: 30}}
  turns:
    - orders:
        italy: [{build-tools: {equipment: lorry, kind: set, city: rome}, notes: [600 tool points]}]
        germany: [{build-tools: {equipment: truck, kind: set, city: berlin}, notes: [200 tool points]}]
    - orders:
        germany: [{retool: {tools: germany berlin truck set, equipment: lorry}, notes: [300 tool points]}]
      tables:
        machine_tools: [{nation: germany, equipment: lorry, amount: 1}, {nation: italy, equipment: lorry, amount: 1}]

- name: tools-run-or-retool-but-not-both
  rules: [retooling, mass-production]
  base: small
  working: Of three lines one runs, one is retooled for 200 x 29 and one more can run.
  position: {machine_tools: {germany berlin tank line: 3, germany kiel tank-2 set: 1}}
  turns:
    - orders:
        germany:
          - produce-equipment: {equipment: tank, method: mass, quantity: 100}
          - {retool: {tools: germany berlin tank line, equipment: tank-2}, notes: ["5,800 tool points. Usable from June 1939"]}
          - {produce-equipment: {equipment: tank, method: mass, quantity: 200}, status: partly done, reason: Cut to 100}
          - {retool: {tools: germany berlin tank line, equipment: tank-2}, status: refused}
          - {retool: {tools: germany kiel tank-2 set, equipment: tank}, rejected: {equipment: not a derivative}}
          - {retool: {tools: germany kiel tank-2 set, equipment: tank-2}, rejected: {equipment: not a derivative}}
      tables: {machine_tools: {germany berlin tank line: 2, germany berlin tank-2 line: 1}}

- name: foreign-tooling
  rules: [foreign-design-surcharge, batch-production]
  base: small
  working: 20 x 20 x 1.5. 10 x 20 x 1.5, with no surcharge.
  position: {designs: {germany char: {source: bought}}}
  turns:
    - orders: {germany: [{build-tools: {equipment: char, kind: set, city: berlin}, notes: [600 tool points]}]}
    - orders: {germany: [produce-equipment: {equipment: char, method: batch, quantity: 10}]}
      entries: {batch-production: {economy_points: {germany: {amount: -2, working: 300 points}}}}

- name: the-surcharge-is-on-retooling-but-not-on-single-items
  rules: [foreign-design-surcharge, retooling, individual-production]
  base: small
  working: 10 x 29 x 1.5 = 435. 10 x 24 x 2 = 480.
  position:
    designs: {italy tank: {source: bought}, italy tank-2: {source: copied}}
    machine_tools: {italy rome tank set: 1}
  turns:
    - orders:
        italy:
          - produce-equipment: {equipment: tank, method: individual, quantity: 10}
          - {retool: {tools: italy rome tank set, equipment: tank-2}, notes: [435 tool points]}
      entries: {individual-production: {economy_points: {italy: {amount: -2, working: 480 points}}}}

- name: city-cap-cuts-a-run
  rules: [city-spending-limit, mass-production]
  base: small
  working: A run is 2,000 / 250 = 8 EP; three would be 24.
  position:
    cities: {paris: {spending_cap: 20}}
    machine_tools: {france paris char line: 3}
  turns:
    - orders:
        france:
          - produce-equipment: {equipment: char, method: mass, quantity: 300}
            status: partly done
            rule: city-spending-limit
            reason: Cut to 200
            cost: {EP: 16, manpower: 400}

- name: one-cap-covers-all-work-in-a-city-unrounded
  rules: [city-spending-limit, economy-rounding]
  base: small
  working: >-
    A cap of 3. 0.8 for a set, 1.5 for supply and 0.1 for munitions leave 0.6, which is 150 points
    or 300 rail. Rounded up they cost 2 + 2 + 1. Education is outside the cap.
  position:
    nations: {italy: {mobilised: April 1939}}
    cities: {rome: {spending_cap: 3}}
    munitions_industry: {italy rome: 500}
  turns:
    - orders:
        italy:
          - {build-tools: {equipment: truck, kind: set, city: rome}, warnings: []}
          - produce-supply: {city: rome, units: 150}
          - expand-munitions: {city: rome, capacity: 10}
          - {build-transport: {equipment: rail, quantity: 1000}, status: partly done, reason: Cut to 300}
          - {educate-manpower: {amount: 50}, cost: {EP: 5, manpower: 50}}
      tables: {economy_points: {italy: 220}}

- name: new-tools-warn-of-the-cap
  rules: [city-spending-limit]
  base: small
  working: Two lines use 16 EP a month. A set uses 1.2 more, and four sets 4.8.
  position:
    cities: {paris: {spending_cap: 20}}
    machine_tools: {france paris char line: 2}
  turns:
    - orders:
        france:
          - {build-tools: {equipment: char, kind: set, city: paris}, warnings: []}
          - {build-tools: {equipment: char, kind: set, count: 3, city: paris}, warnings: [20.8 EP a month]}

- name: what-a-former-holder-left-stays-secret
  rules: [city-spending-limit, shipyard-capacity]
  base: small
  working: Until the GM hands them over, Germany's tools and hull are no part of France's figures.
  position:
    cities: {kiel: {nation: france, spending_cap: 20}}
    machine_tools: {germany kiel tank line: 9}
    hulls: {old: {nation: germany, name: Bismarck, kind: battle, size: 1, place: kiel, due: May 1941}}
  turns:
    - orders:
        france:
          - {build-tools: {equipment: char, kind: set, city: kiel}, warnings: []}
          - lay-down-warships: {kind: raider, group_name: Surcouf, port: kiel}
        germany:
          - {produce-equipment: {equipment: tank, method: mass, quantity: 100}, status: refused}
          - {retool: {tools: germany kiel tank line, equipment: tank-2}, status: refused, reason: not one of your cities}

- name: no-funds-reach-a-city-that-is-cut-off
  rules: [city-spending-limit]
  base: small
  position: {cities: {berlin: {cut_off: yes}}}
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: tank, kind: set, city: berlin}, status: refused, reason: no funds reach}
          - {produce-equipment: {equipment: truck, method: individual, quantity: 1}, notes: [at Kiel]}

- name: a-run-spills-over-to-other-cities
  rules: [batch-production]
  base: small
  position: {machine_tools: {germany berlin tank set: 2, germany kiel tank set: 2}}
  turns:
    - orders:
        germany:
          - {produce-equipment: {equipment: tank, method: batch, quantity: 9}, status: refused, reason: exactly 10}
          - produce-equipment: {equipment: tank, method: batch, quantity: 30}
          - {produce-equipment: {equipment: tank, method: batch, quantity: 10, city: berlin}, status: refused}
          - {produce-equipment: {equipment: tank, method: batch, quantity: 30}, status: partly done, reason: Cut to 10}
      tables: {stocks: {germany berlin tank: 20, germany kiel tank: 20}}

- name: short-money-cuts-in-listed-order
  rules: [economy-rounding, batch-production]
  base: small
  working: >-
    5 EP are left for 1,250 points. Two batches of tanks take 720. Of the 530 left, three batches
    of flak take 450. The last 80 make 4 trucks singly, and nothing is left for supply.
  position:
    economy_points: {germany: 0}
    cities: {berlin: {income: 29}}
    machine_tools: {germany berlin tank set: 2, germany berlin flak set: 9}
    munitions_industry: {germany berlin: 100}
  turns:
    - orders:
        germany:
          - produce-equipment: {equipment: tank, method: batch, quantity: 20}
          - {produce-equipment: {equipment: flak, method: batch, quantity: 90}, status: partly done, reason: Cut to 30}
          - {produce-equipment: {equipment: truck, method: individual, quantity: 9}, status: partly done, reason: Cut to 4}
          - {produce-supply: {city: berlin, units: 1}, status: refused, reason: Economy points}
      tables: {economy_points: {germany: 0}}

- name: manpower-by-type
  rules: [equipment-manpower]
  base: small
  working: 40 + 30 + 20. 10 + 8 + 10 + 20.
  position:
    equipment:
      engineers: {name: Engineer squad, category: engineers, common: yes, listed_cost: 10}
      command: {name: Command group, category: command, common: yes, listed_cost: 2}
      car: {name: Armoured car, category: vehicle, common: yes, listed_cost: 10, specials: recon}
  turns:
    - orders:
        germany:
          - produce-equipment: {equipment: rifles, method: individual, quantity: 10}
          - produce-equipment: {equipment: engineers, method: individual, quantity: 10}
          - produce-equipment: {equipment: command, method: individual, quantity: 2}
          - produce-equipment: {equipment: car, method: individual, quantity: 10}
          - produce-equipment: {equipment: bomber, method: individual, quantity: 10}
      entries: {equipment-manpower: {manpower: {germany ordinary: -90, germany educated: -48}}}

- name: short-manpower-cuts-to-whole-batches
  rules: [equipment-manpower]
  base: small
  working: A support squad needs 3 and 1, so 25 educated man two batches.
  position:
    equipment: {support: {name: Support squad, category: support, common: yes, listed_cost: 5}}
    manpower: {germany educated: 25}
    machine_tools: {germany berlin support set: 5}
  turns:
    - orders:
        germany:
          - produce-equipment: {equipment: support, method: batch, quantity: 50}
            status: partly done
            rule: equipment-manpower
            cost: {EP: 1, manpower: 60, educated: 20}

- name: foreign-manpower-is-a-pool-of-its-own
  rules: [foreign-manpower, equipment-manpower]
  base: small
  position: {manpower: {germany ordinary poland: 30}}
  turns:
    - orders:
        germany:
          - {produce-equipment: {equipment: rifles, method: individual, quantity: 10, expatriate: yes}, cost: {EP: 1}}
        france:
          - {produce-equipment: {equipment: rifles, method: individual, quantity: 1, expatriate: yes}, status: refused, reason: no foreign manpower}
      tables:
        manpower: {germany ordinary: 20000, germany ordinary poland: 30}
        stocks: {germany berlin rifles uncrewed: 10}

- name: static-guns-need-crews-only-to-leave
  rules: [static-aa, equipment-manpower]
  base: small
  turns:
    - orders:
        germany:
          - {produce-equipment: {equipment: flak, method: individual, quantity: 10, static: yes}, cost: {EP: 1}}
          - {produce-equipment: {equipment: tank, method: individual, quantity: 1, static: yes}, rejected: {static: Only AA guns}}
    - orders:
        germany:
          - cancel: produce-equipment
          - {crew-equipment: {stock: germany berlin flak uncrewed, count: 4}, cost: {manpower: 8}}
      tables: {stocks: {germany berlin flak: 4, germany berlin flak uncrewed: 6}}

- name: only-known-designs-are-built
  rules: [available-designs]
  base: small
  position: {equipment: {horses: {name: Horse team, category: horses, common: yes}}}
  turns:
    - orders:
        germany:
          - {produce-equipment: {equipment: char, method: individual, quantity: 1}, rejected: {equipment: do not have the design}}
          - {build-tools: {equipment: char, kind: set, city: berlin}, rejected: {equipment: do not have the design}}
          - {produce-equipment: {equipment: horses, method: individual, quantity: 1}, rejected: {equipment: do not make}}
          - {produce-equipment: {equipment: irregulars, method: individual, quantity: 1}, rejected: {equipment: do not make}}
          - {produce-equipment: {equipment: bomb, method: individual, quantity: 1}, rejected: {equipment: do not make}}
          - {produce-equipment: {equipment: rail, method: individual, quantity: 1}, rejected: {equipment: Build transport}}
          - {build-transport: {equipment: tank, quantity: 1}, rejected: {equipment: not a kind of transport}}

- name: only-standing-orders-repeat
  rules: [turn-sequence]
  base: small
  turns:
    - orders:
        germany:
          - build-tools: {equipment: truck, kind: set, city: berlin}
          - produce-equipment: {equipment: truck, method: individual, quantity: 5}
          - domestic-spending: {rate: 8}
      standing: {germany: [Produce 5 x Truck, Spend at rate 8]}
    - wait: 1
      tables:
        stocks: {germany berlin truck: 15}
        machine_tools: {germany berlin truck set: 1}
        morale: {germany current: 103}

- name: repair-or-cannibalise
  rules: [armour-repair]
  base: small
  working: 15 x 6. 15 / 2 rounded down. France has the design and Germany has not.
  position: {stocks: {france paris char damaged: 15, germany berlin char damaged: 15}}
  turns:
    - orders:
        france:
          - {repair-armour: {stock: france paris char damaged, count: 15, method: repair}, cost: {EP: 1, manpower: 30}}
        germany:
          - {repair-armour: {stock: germany berlin char damaged, count: 15, method: repair}, rejected: {method: Without the design}}
          - {repair-armour: {stock: germany berlin char damaged, count: 1, method: cannibalise}, rejected: {count: two damaged}}
          - {repair-armour: {stock: germany berlin char damaged, count: 15, method: cannibalise}, cost: {manpower: 14}}
      entries: {armour-repair: {economy_points: {france: {amount: -1, working: 90 points}}}}
      tables:
        stocks: {france paris char: 15, france paris char damaged: 0, germany berlin char: 7, germany berlin char damaged: 1}

- name: refit-price-in-the-stockpile
  rules: [equipment-refit]
  base: small
  working: 50 x (7 + 5). The tanks are out for the month, so they cannot be refitted twice.
  position:
    equipment: {tank: {at: 4, armour: 3}, tank-2: {at: 7, armour: 5}}
    stocks: {germany berlin tank: 50}
  turns:
    - orders:
        germany:
          - refit: {stock: germany berlin tank, equipment: tank-2, count: 50}
            cost: {EP: 3}
            notes: [600 points, in stock from June 1939]
          - {refit: {stock: germany berlin tank, equipment: tank-2, count: 1}, status: refused}
      questions: []
      tables: {stocks: [{equipment: tank-2, amount: 50}]}

- name: refit-pays-the-difference
  rules: [equipment-refit]
  base: small
  working: 50 x (3 + 2).
  position: {house_rules: {refit_pays_difference: yes}, stocks: {germany berlin tank: 50}}
  turns:
    - orders: {germany: [{refit: {stock: germany berlin tank, equipment: tank-2, count: 50}, notes: [250 points]}]}

- name: a-refit-pays-for-new-abilities-and-their-crews
  rules: [equipment-refit, equipment-manpower]
  base: small
  working: Recon costs 1 point and 1 educated each. Taking it out again frees them.
  position:
    equipment:
      tank-2: {at: 6, armour: 4, specials: [motorised, recon]}
    stocks: {germany berlin tank: 50}
  turns:
    - orders:
        germany: [{refit: {stock: germany berlin tank, equipment: tank-2, count: 50}, cost: {EP: 1, educated: 50}, notes: [50 points]}]
    - orders: {germany: [refit: {stock: germany berlin tank-2, equipment: tank, count: 20}]}
      questions: [{rule: equipment-refit, suggests: {allowed: yes}}]
      tables: {manpower: {germany educated: 1970}}

- name: a-refit-between-listed-costs-is-not-free
  rules: [equipment-refit]
  base: small
  working: With no characteristics to compare, each pays the rise in cost, 10 x (30 - 10).
  position:
    equipment: {lorry: {name: Lorry, category: vehicle, common: yes, parent: truck, listed_cost: 30}}
    stocks: {germany berlin truck: 10}
  turns:
    - orders: {germany: [{refit: {stock: germany berlin truck, equipment: lorry, count: 10}, notes: [200 points]}]}

- name: a-refit-to-another-type-needs-the-gm
  rules: [equipment-refit]
  base: small
  working: The Char has only its armour in the list, so 5 + 6 + 1 + 7 + 4 + 1 all differ.
  position: {stocks: {germany berlin char: 10, germany berlin truck: 10, germany berlin tank damaged: 2}}
  turns:
    - orders:
        germany:
          - {refit: {stock: germany berlin char, equipment: tank, count: 10}, uncertain: yes, notes: [240 points]}
          - {refit: {stock: germany berlin truck, equipment: bomber, count: 10}, status: refused, reason: nor ruled alike}
          - {refit: {stock: germany berlin truck, equipment: truck, count: 1}, rejected: {equipment: that type already}}
          - {refit: {stock: germany berlin tank damaged, equipment: tank-2, count: 1}, rejected: {stock: Only working}}
      questions:
        - {rule: equipment-refit, about: Char, suggests: {}, answer: {allowed: yes}}
        - {rule: equipment-refit, about: Truck, answer: {allowed: no}}
      tables: {stocks: {germany berlin tank: 10, germany berlin truck: 10}}

- name: bombers-to-transports
  rules: [bomber-conversion, equipment-manpower]
  base: small
  source: book
  working: 20 x 1 + 10 x 2. Crews 40 + 40 = 80; the transports keep 40 / 2 = 20.
  start: June 1940
  position:
    equipment: {heavy: {name: Heavy bomber, category: bomber, engines: 4, listed_cost: 60}}
    stocks: {germany berlin bomber: 20, germany berlin heavy: 10}
  turns:
    - orders:
        germany:
          - {convert-bombers: {stock: germany berlin bomber, count: 20}, cost: {}, notes: [from July 1940]}
          - {convert-bombers: {stock: germany berlin heavy, count: 10}, cost: {}}
      tables: {stocks: [{equipment: air, amount: 40}]}
      entries: {bomber-conversion: {manpower: {germany educated: 60}}}

- name: three-engines-make-one-transport-and-one-engine-none
  rules: [bomber-conversion]
  base: small
  working: 3 educated, less the half that the transport keeps.
  position:
    equipment:
      bomber: {engines: 3}
      stuka: {name: Dive bomber, category: bomber, engines: 1, listed_cost: 20}
    stocks: {germany berlin bomber: 1, germany berlin stuka: 5}
  turns:
    - orders:
        germany:
          - {convert-bombers: {stock: germany berlin bomber, count: 2}, status: partly done}
          - {convert-bombers: {stock: germany berlin stuka, count: 1}, rejected: {stock: two or more engines}}
      tables: {stocks: {germany berlin air: 1}, manpower: {germany educated: 2002.5}}
