- name: convoy-meets-raiders
  rules: [naval-movement, naval-encounters, naval-withdrawal]
  base: sea_battle
  working: >-
    The raiders take 2 x 12 hours to C, and the convoy 2 x 24. Its shipping turns back after round 1
    and its escort after round 2, so both are in B as round 3 ends, at 48 + 3 x 12.
  position:
    naval_groups: {de: {zone: a, amount: 20}, fr: {zone: f, kind: raider, amount: 20}}
    task_forces: {blue: {zone: a, from_zone: ""}, red: {zone: f, from_zone: ""}}
    shipping_at_sea: {germany blue shipping: 1000}
  turns:
    - orders:
        germany:
          - redirect-force: {force: blue, path: [b, c, d]}
          - naval-stance: {shipping_after: 1, warships_after: 2}
            warnings: []
        france:
          - redirect-force: {force: red, path: [e, c]}
      news:
        france: [reached Zone C at hour 24, "Round 1 in Zone C, hour 48"]
        germany: [reached Zone B at hour 24, reached Zone C at hour 48, withdrew to Zone B at hour 84]
      tables:
        task_forces: {blue: {zone: b}, red: {zone: c, round: 0}}
        shipping_at_sea: {germany blue shipping: 1000}
        voyages: []

- name: fleet-round
  rules: [fleet-fire, naval-encounters]
  base: sea_battle
  working: >-
    6 / 4 x 2 = 3 and 4 / 6 x 3 = 2, taken together. Then France chooses to withdraw, and is sunk
    by 4 / 1 x 1, having dealt 1 / 4 x 2 x 0.5. Half of 2 x 500 crew return after round 1.
  turns:
    - dice: {"Round 1 in Zone C: fire of Germany": [2], "Round 1 in Zone C: fire of France": [3], "Round 1 in Zone C: estimate of France": [21]}
      questions:
        - {rule: naval-encounters, about: Round 1, suggests: {put: no}}
        - {rule: naval-encounters, about: Round 2, answer: {put: yes}}
      tables:
        naval_groups: {de: 4, fr: 1}
      entries: {scenario-results: {manpower: {germany ordinary: 500}}}
      news: {france: [The enemy is put at 6 naval units]}
      asked: {france: [Round 2 in Zone C against Germany waits, and the enemy is put at, How does Red fight it], germany: [How does Blue]}
      not_told: {france: [Hochsee, Blue, 6 ÷ 4], germany: [Ponant, 4 ÷ 6]}
    - stage: sea
      orders:
        france:
          - naval-round-choice: {force: red, warships_withdraw: yes}
      dice: {"fire of Germany": [1], "fire of France": [2]}
      asked: {france: [], germany: []}
      news: {germany: ["With no answer, it follows your stance"]}
      not_told: {france: [With no answer]}
      tables:
        naval_groups: [{name: Hochsee, amount: 3.75}]
        task_forces: [{name: Blue, round: 0}]
        naval_clock: []

- name: raiders-in-round-two
  rules: [naval-loss-sharing, fleet-fire]
  base: sea_battle
  working: 8 / 8 x 2 = 2, so 1 for each type, and the raiders' share doubles.
  position:
    naval_groups:
      de: 8
      raid: {nation: france, name: Corsairs, kind: raider, place: brest, zone: c, amount: 4}
    task_forces: {blue: {round: 2}, red: {round: 2, groups: [fr, raid]}}
  turns:
    - dice: {"Round 2 in Zone C: fire of Germany": [2]}
      questions: [{rule: naval-encounters, about: Round 3, answer: {put: yes}}]
      tables: {naval_groups: {fr: 3, raid: 2}}

- name: withdrawing-raiders-and-overflow
  rules: [naval-loss-sharing, naval-withdrawal]
  base: sea_battle
  working: 9 / 4.5 x 1 = 2. The battle group can take only 0.5, so the raiders take 1.5, undoubled.
  position:
    naval_groups:
      de: 9
      fr: 0.5
      raid: {nation: france, name: Corsairs, kind: raider, place: brest, zone: c, amount: 4}
    task_forces: {blue: {round: 2}, red: {round: 2, groups: [fr, raid]}}
  turns:
    - orders: {france: [naval-round-choice: {force: red, warships_withdraw: yes}]}
      dice: {"fire of Germany": [1]}
      tables: {naval_groups: [{name: Hochsee}, {name: Corsairs, amount: 2.5, zone: e}]}

- name: losses-pro-rata-and-capped
  rules: [naval-loss-sharing, fleet-fire]
  base: sea_battle
  working: 0.6 / 0.4 x 1 = 1.5 is capped at 0.6 x 1, which sinks all; 0.4 / 0.6 is capped at 0.4, shared 3 to 1.
  position:
    house_rules: {naval_losses_pro_rata: yes, cap_fleet_fire: yes, ask_naval_rounds: no}
    naval_groups:
      de: 0.45
      fr: 0.4
      graf: {nation: germany, name: Graf, kind: carrier, place: kiel, zone: c, amount: 0.15}
    task_forces: {blue: {groups: [de, graf]}}
  turns:
    - dice: {"fire of Germany": [1], "fire of France": [1]}
      tables: {naval_groups: [{name: Hochsee, amount: 0.15}, {name: Graf, amount: 0.05}]}

- name: convoy-attacked-then-abandoned
  rules: [shipping-fire]
  base: sea_battle
  working: >-
    7 x 10 x 3 = 210. The escort is sunk in round 2, and of the other 790, 395 sink and 395 are
    taken. Of 10 supply, 2 go down under fire and 4 of the other 8 are taken.
  position:
    naval_groups: {de: 0.6, fr: 3}
    shipping_at_sea: {germany blue shipping: 1000}
    cargo: [{nation: germany, force: blue, kind: supply, amount: 10}]
  turns:
    - orders: {france: [naval-stance: {target: shipping}]}
      dice: {"Round 1 in Zone C: fire of France": [3, 4], "Round 1 in Zone C: fire of Germany": [1]}
      questions: [{rule: naval-encounters, about: Round 2, answer: {put: yes}}]
      tables: {shipping_at_sea: {germany blue shipping: 790}}
    - stage: sea
      orders: {france: [naval-round-choice: {force: red, target: fleet}]}
      dice: {"fire of Germany": [1]}
      news: {germany: [395 shipping was sunk and 395 captured]}
      tables:
        shipping_at_sea: []
        cargo: []
        stocks: {france brest shipping uncrewed: 395}
        supply: {france brest: 4}

- name: withdrawing-fleet
  rules: [naval-withdrawal, fleet-fire]
  base: sea_battle
  working: 4 / 5 x 2 x 0.5 = 0.8. 5 / 4 x 1 = 1.25.
  position:
    naval_groups: {de: 4, fr: 5}
    task_forces: {blue: {round: 2}, red: {round: 2}}
  turns:
    - orders: {germany: [naval-round-choice: {force: blue, warships_withdraw: yes}]}
      dice: {"fire of Germany": [2], "fire of France": [1]}
      tables: {naval_groups: {de: {amount: 2.75, zone: b}, fr: 4.2}}

- name: an-escort-that-leaves-first-loses-its-convoy
  rules: [naval-withdrawal, shipping-fire]
  base: sea_battle
  working: The escort is away after round 2, and makes for Bremen. Of 101 shipping the odd point sinks.
  position:
    naval_groups: {de: 20, fr: 20}
    task_forces: {blue: {from_zone: ""}}
    shipping_at_sea: {germany blue shipping: 101}
  turns:
    - orders:
        germany:
          - naval-stance: {warships_after: 1, shipping_after: 1, go_home: yes}
            warnings: [escort would get away first]
      questions: [{rule: naval-withdrawal, suggests: {zone: b}, answer: {zone: b}}]
      news: {germany: [51 shipping was sunk and 50 captured, reached Bremen at hour 36]}
      tables: {naval_groups: {de: {place: bremen, zone: ""}}}

- name: allies-pool-their-strength-from-the-day-of-war
  rules: [naval-encounters, fleet-fire]
  base: sea_battle
  working: Both wars begin on day 3, at hour 48. (6 + 2) / 4 x 2 sinks the French; 4 / 8 x 2 is shared 3 to 1.
  position:
    wars: {germany france: {began: May 1939, day: 3}, italy france: {began: May 1939, day: 3}}
    naval_groups: {it: {nation: italy, name: Prima, kind: battle, place: rome, zone: c, amount: 2}}
    task_forces: {green: {nation: italy, name: Green, home: rome, zone: c, groups: it}}
  turns:
    - dice: {"fire of Germany and Italy": [2], "fire of France": [2]}
      news: {italy: ["Round 1 in Zone C, hour 48"]}
      tables: {naval_groups: [{name: Hochsee, amount: 5.25}, {name: Prima, amount: 1.75}]}

- name: laden-warships-fight-at-half-strength
  rules: [transport-capacity, fleet-fire]
  base: sea_battle
  working: 8 laden units count as 4, so each side deals 4 / 4 x 2. A quarter of the cargo goes down.
  position:
    naval_groups: {de: 8}
    task_forces: {blue: {laden: yes}}
    cargo: [{nation: germany, force: blue, kind: supply, amount: 8}]
  turns:
    - dice: {"Round 1 in Zone C: fire of Germany": [2], "Round 1 in Zone C: fire of France": [2]}
      questions: [{rule: naval-encounters, about: Round 2, answer: {put: yes}}]
      tables: {naval_groups: {de: 6, fr: 2}, cargo: [{kind: supply, amount: 6}]}

- name: battery-duel
  rules: [coastal-battery-combat]
  base: sea
  working: 4 / 5 x 1 = 0.8. 5 / 4 x 2 = 2.5, of which half is repaired 84 hours after the round.
  position:
    naval_groups: {de: {nation: germany, name: Hochsee, kind: battle, place: kiel, amount: 5}}
    cities: {lille: {zone: d}}
    coastal_batteries: [{nation: france, place: lille, hex: "20,30", amount: 4}]
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, groups: [de], path: [g]}
            status: refused
            rule: naval-and-air-missions
            reason: The Narrows
          - naval-move: {port: kiel, groups: [de], path: [g], strait_route: "21,30; 22,31"}
        france:
          - naval-stance: {battery_rounds: 1}
      dice: {"fire of Germany": [2], "fire of France": [1]}
      questions: [{rule: coastal-battery-combat, suggests: {in_range: yes}, answer: {in_range: yes}}]
      news: {france: [sighted ships of Germany, lost 2.5 naval units (1.5 left)]}
      not_told: {germany: ["20,30"]}
      tables:
        naval_groups: {de: {amount: 4.2, zone: g}}
        coastal_batteries: [{amount: 2.75}]

- name: a-landing-is-ashore-after-one-round-under-the-guns
  rules: [coastal-battery-combat, shipping-fire]
  base: sea
  working: >-
    2 x 10 x 1 sinks 20 of 200 shipping, and 10 of 100 squads. The rest land. The GM has the
    shipping give up, so 90 of 180 are taken.
  position:
    stocks: {germany kiel assault: 200, germany kiel rifles: 100}
    coastal_batteries: [{nation: france, place: brest, hex: "5,5", amount: 1}]
  turns:
    - orders:
        germany:
          - naval-move: {port: kiel, shipping: {assault: 200}, stock: {rifles: 100}, destination: brest, beach: "5,6"}
      dice: {"fire of France": [1, 1]}
      questions: [{rule: coastal-battery-combat, about: give up, answer: {surrenders: yes}}]
      tables:
        replacements: {germany west rifles: 90}
        stocks: {france brest assault uncrewed: 90}

- name: bombarding-ships-must-fight-again
  rules: [coastal-battery-combat, bombardment-ships]
  base: sea
  working: >-
    The ships arrive at hour 60 and silence the battery, losing 1 / 10 x 1. Half is repaired at hour
    156, and they must fight it again, though it would hold its fire.
  position:
    naval_groups: {de: {nation: germany, name: Hochsee, kind: battle, place: kiel, amount: 10}}
    coastal_batteries: [{nation: france, place: brest, hex: "5,5", amount: 1}]
  turns:
    - orders:
        germany:
          - bombard-coast: {port: kiel, groups: [de], coast: brest, hexes: "5,6", days: 4}
            warnings: [before day 3]
        france:
          - naval-stance: {battery_odds: 12}
      dice: {"fire of France": [1], "estimate of France": [11]}
      news: {germany: ["inshore, hour 60", "inshore, hour 156"]}
      tables:
        naval_groups: {de: {amount: 9.85, place: kiel, zone: ""}}
        coastal_batteries: [{amount: 0.25}]

- name: bombarding-ships-are-briefed
  rules: [bombardment-ships]
  base: sea
  working: 1.5 battle groups round up to 2 battleships, and 1.4 raider groups down to 1 heavy cruiser.
  position:
    naval_groups:
      de: {nation: germany, name: Hochsee, kind: battle, place: kiel, amount: 1.5}
      raid: {nation: germany, name: Hipper, kind: raider, place: kiel, amount: 1.4}
    units: {first: {nation: germany, name: First, place: kiel, theatre: west, committed: yes, equipment: "rifles: 10"}}
  turns:
    - orders:
        germany:
          - bombard-coast: {port: kiel, groups: [de, raid], coast: brest, hexes: "5,6", day: 10, days: 2}
      tables:
        bombardments: [{theatre: west, first_day: 10, last_day: 11}]
      news: {germany: [2 battleships and 1 heavy cruiser]}

- name: air-strike-on-fleet
  rules: [air-attack-on-ships, naval-and-air-missions]
  base: sea
  working: 3 x 10 destroyers and 36 fighters. 4 lost are 0.4 units, 0.2 of each type; the other 5 are unharmed.
  position:
    naval_groups:
      fr: {nation: france, name: Ponant, kind: battle, place: brest, amount: 2}
      bearn: {nation: france, name: Bearn, kind: carrier, place: brest, amount: 1}
    units: {kg: {nation: germany, name: KG 1, icon: air, place: kiel, equipment: "bomber: 50"}}
  turns:
    - orders:
        france: [naval-move: {port: brest, groups: [fr, bearn], path: [c]}]
        germany: [air-mission: {units: [kg], kind: strike, zones: [e], last_day: 5}]
      news: {france: [30 destroyers and 36 naval fighters (Loire)], germany: ["Zone E, hour 24"]}
      not_told: {germany: [30 destroyers], france: [KG 1]}
      tables: {naval_clock: [{hour: 24}]}
    - stage: sea
      orders:
        gm:
          - air-attack-result: {attack: 1-air-24-e-germany, lost: 31}
            rejected: {lost: only 30 destroyers}
          - air-attack-result: {attack: 1-air-24-e-germany, lost: 4, replaced: 5, attackers_lost: {bomber: 3}}
      news: {france: [you lost 0.4 naval units], germany: [claim 9 destroyers]}
      tables:
        naval_groups: {fr: {amount: 1.8, zone: c}, bearn: 0.8}
        units: {kg: {equipment: "bomber: 47"}}
        air_missions: []

- name: a-port-attack-meets-home-defence-and-may-be-repeated
  rules: [air-attack-on-ships]
  base: sea
  position:
    naval_groups: {fr: {nation: france, name: Ponant, kind: carrier, place: brest, amount: 0.45}}
    units:
      kg: {nation: germany, name: KG 1, icon: air, place: kiel, equipment: "bomber: 50"}
      gc: {nation: france, name: GC 1, icon: air, place: paris, equipment: "loire: 20"}
  turns:
    - orders:
        france: [air-mission: {units: [gc], kind: home-defence}]
        germany: [air-mission: {units: [kg], kind: port-attack, targets: [brest], first_day: 2}]
      news: {france: [Place 5 destroyers.]}
    - stage: sea
      orders:
        gm: [air-attack-result: {attack: 1-air-24-port-brest-germany, lost: 1, defenders_lost: {loire: 2}, again: yes}]
      tables: {naval_clock: [{hour: 48}], naval_groups: {fr: 0.35}, units: {gc: {equipment: "loire: 18"}}}
    - stage: sea
      orders: {gm: [air-attack-result: {attack: 1-air-48-port-brest-germany}]}
      tables: {naval_clock: []}

- name: expatriates-lost-at-sea-return-to-their-own-pool
  rules: [shipping-fire, scenario-results]
  base: sea_battle
  working: Half of 10 squads of 4.
  position:
    naval_groups: {fr: none}
    units: {poles: {nation: france, name: Poles, place: brest, origin: poland, duty: at-sea, equipment: "rifles: 10"}}
    task_forces: {red: {groups: "", units: poles}}
    shipping_at_sea: {france red shipping: 100}
  turns:
    - tables: {units: [], manpower: {france ordinary poland: 20}}

- name: a-stance-still-holds-after-the-month-has-waited
  rules: [naval-withdrawal, naval-encounters]
  base: sea_battle
  position: {naval_groups: {de: 20, fr: 20}}
  turns:
    - orders: {france: [naval-stance: {warships_after: 1}]}
      questions: [{rule: naval-encounters, about: Round 2, answer: {put: yes}}]
    - stage: sea
      news: {france: [withdrew to Zone E at hour 24]}
