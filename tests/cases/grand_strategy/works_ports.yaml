# Wrecking ports and yards, and mending them.

- name: port-wrecked-and-repaired
  rules: [port-demolition, blockships]
  base: engineers
  working: 6,000 / (100 x 4) = 15 days. 6,000 / 100 = 60. 250 / 25 = 10.
  position:
    nations: {germany: {mobilised: May 1939}}
    stocks: {germany kiel shipping: 500}
    units:
      genie: {nation: france, name: 1er Génie, place: lille, icon: engineers, size: regiment, equipment: "sappers: 100"}
      plongeurs: {nation: france, name: Plongeurs, place: lille, icon: engineers, size: battalion, equipment: "sappers: 25"}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: port-demolition, city: kiel, units: [first]}, cost: {}, notes: [15 days]}
          - sink-blockships: {port: kiel}
          - {sink-blockships: {port: kiel}, status: refused, reason: already close Kiel}
      tables:
        cities: {kiel: {wrecked: 6000}}
        port_damage: {kiel: {shut: yes, blocked: yes}}
        stocks: {germany kiel shipping: 100}
    - corrections: {cities: {kiel: {nation: france}}}
      orders:
        france: [{engineer-work: {kind: port-repair, city: kiel, units: [genie]}, notes: [60 days]}]
      tables: {cities: {kiel: {wrecked: 2850}}, port_damage: {kiel: {shut: yes}}}
    - tables: {cities: {kiel: {wrecked: 0}}, port_damage: {kiel: {shut: no, blocked: yes}}}
    - orders:
        france: [{engineer-work: {kind: blockship-removal, city: kiel, units: [plongeurs]}, notes: [10 days]}]
      tables: {port_damage: []}

- name: a-port-once-shut-stays-shut-until-all-is-repaired
  rules: [port-demolition]
  base: engineers
  working: 2,000 - 25 x 31.5 = 1,212.5, which is less than one layer.
  position: {cities: {kiel: {wrecked: 2000}}}
  turns:
    - orders:
        germany:
          - {engineer-work: {kind: port-demolition, city: kiel, layers: 4, units: [first]}, status: refused, reason: at most 3 times}
          - {engineer-work: {kind: port-demolition, city: kiel, layers: 1, units: [first]}, status: refused, reason: already wrecked}
          - {engineer-work: {kind: blockship-removal, city: kiel, units: [first]}, status: refused, reason: no blockships}
          - engineer-work: {kind: port-repair, city: kiel, units: [divers]}
          - {engineer-work: {kind: port-repair, city: kiel, units: [first]}, status: refused, reason: under way}
      tables: {cities: {kiel: {wrecked: 1212.5}}, port_damage: {kiel: {shut: yes}}}

- name: wrecking-ports-in-peace-cuts-the-bonus
  rules: [port-wrecking-penalty, port-demolition, monthly-income]
  base: engineers
  working: >
    From turn 8, 25 squads have 7 days, and wreck 700 of 2,000, or 35%. The bonus of 10 becomes 6.
    With Kiel mended in June it is whole again in July.
  turns:
    - orders:
        germany: [{wreck-port: {port: kiel, turn: 8, layers: 1, units: [divers]}}]
      questions:
        - rule: port-wrecking-penalty
          facts: {Capacity lost: "700 of 2,000"}
          suggests: {cut: 35, morale: 0}
          answer: {cut: 35, morale: -3}
      tables:
        cities: {kiel: {wrecked: 700}}
        port_damage: {kiel: {shut: no}}
        morale: {germany current: 97}
    - orders:
        germany:
          - stop-work: {work: Port demolition at Kiel}
          - engineer-work: {kind: port-repair, city: kiel, units: [first]}
      questions: []
      entries: {monthly-income: {economy_points: {germany: 106}}}
      news: {germany: [Your ports are whole]}
    - entries: {monthly-income: {economy_points: {germany: 110}}}

- name: blockships-from-warships
  rules: [blockships, engineer-work-limits, port-wrecking-penalty]
  base: engineers
  working: The crews of 0.2 naval unit are 100 and 10. At most 36 squads remove them, in 7 days.
  position:
    naval_groups:
      old: {nation: germany, name: Schlesien, kind: battle, place: kiel, amount: 0.5}
      small: {nation: germany, name: Hela, kind: raider, place: kiel, amount: 0.1}
  turns:
    - orders:
        germany:
          - {sink-blockships: {port: kiel}, status: refused, reason: "400 needed, 0 there"}
          - {sink-blockships: {port: kiel, group: small}, status: refused, reason: 0.2 needed}
          - sink-blockships: {port: kiel, group: old, later: yes}
          - {sink-blockships: {port: berlin}, rejected: {port: no port}}
      questions: [{rule: port-wrecking-penalty, suggests: {cut: 100, morale: 0}}]
      tables:
        naval_groups: {old: 0.3}
        manpower: {germany ordinary: 20100, germany educated: 2010}
    - orders:
        germany:
          - engineer-work: {kind: blockship-removal, city: kiel, units: [first]}
            status: partly done
            reason: Only 36
            notes: [7 days]
      entries: {monthly-income: {economy_points: {germany: 100}}}
      tables: {port_damage: []}

- name: a-hull-blocks-a-port-once-half-built
  rules: [blockships]
  base: engineers
  working: In May it has had 11 of its 24 months, and in June 12.
  position:
    hulls: {new: {nation: germany, name: Bismarck, kind: battle, size: 1, place: kiel, due: June 1940}}
  turns:
    - orders:
        germany: [{sink-blockships: {port: kiel, hull: new}, status: refused, reason: 11 months}]
    - orders:
        germany: [{sink-blockships: {port: kiel, hull: new}}]
      tables: {hulls: {new: {size: 0.8}}, port_damage: {kiel: {blocked: yes}}}

- name: scuttled-hulls-block-the-yard-until-cleared
  rules: [scuttling-ships, shipyard-capacity]
  base: engineers
  working: 2,500 / (25 x 5) = 20 days.
  position:
    hulls: {new: {nation: germany, name: Bismarck, kind: battle, size: 1, place: kiel, due: June 1939}}
  turns:
    - orders:
        germany:
          - scuttle-hulls: {hulls: [new], turn: 3}
          - {scuttle-hulls: {hulls: [new], turn: 10}, rejected: {turn: 9 turns}}
      tables: {hulls: [], naval_groups: [], blocked_slips: {germany kiel: 2500}}
    - orders:
        germany:
          - {lay-down-warships: {kind: raider, group_name: Wolf, port: kiel}, status: refused, reason: 0 left}
          - {engineer-work: {kind: slip-clearing, city: kiel, units: [divers]}, notes: [20 days]}
      tables: {blocked_slips: []}
    - orders:
        germany: [{lay-down-warships: {kind: raider, group_name: Wolf, port: kiel}, status: done}]

- name: a-port-falls-while-it-is-being-wrecked
  rules: [scuttling-ships, port-demolition, blockships]
  base: besieged
  working: >
    Lille falls in turn 4. Richelieu, begun in turn 3, is scuttled; Jean Bart is half done, and
    Joffre untouched. 2,500 + 1,250 + 625 points are blocked. Turns 2 and 3 are 7 days, and
    7 x 100 x 4 = 2,800.
  turns:
    - {}
    - stage: battles
      results: {west: "Equipment,Lost\nTank,0"}
      orders:
        france:
          - scuttle-hulls: {hulls: [a], turn: 3}
          - scuttle-hulls: {hulls: [b], turn: 4}
          - wreck-port: {port: lille, turn: 2, units: [genie]}
          - sink-blockships: {port: lille}
        gm: [{city-taken: {city: lille, captor: germany, fell_in: 4}}]
      questions:
        - {rule: scuttling-ships, about: Jean Bart, suggests: {captured: 50}}
        - {rule: scuttling-ships, about: Joffre, suggests: {captured: 100}, answer: {captured: 75}}
      tables:
        hulls: [{nation: germany, name: Ex-Jean Bart, size: 0.5, due: May 1940}]
        naval_groups: [{nation: germany, name: Ex-Joffre, amount: 0.75}]
        blocked_slips: [{nation: germany, place: lille, amount: 4375}]
        cities: {lille: {wrecked: 2800}}
        port_damage: {lille: {shut: yes, blocked: yes}}
        engineer_works: []
      entries:
        scuttling-ships: {manpower: {france ordinary: 1500, germany ordinary: -625}}
      not_told: {italy: [Richelieu]}

- name: blockships-come-from-warships-that-are-in-the-port-by-then
  rules: [blockships]
  base: sea
  position:
    naval_groups: {old: {nation: germany, name: Old Guard, kind: battle, place: kiel, amount: 1}}
  turns:
    - orders:
        germany:
          - {sink-blockships: {port: bremen, group: old}, status: refused, reason: not at Bremen}
          - naval-move: {port: kiel, groups: [old], destination: bremen}
          - {sink-blockships: {port: kiel, group: old, later: yes}, status: refused, reason: not at Kiel}
          - sink-blockships: {port: bremen, group: old, later: yes}
      tables: {naval_groups: {old: {amount: 0.8, place: bremen}}, port_damage: [{place: bremen, blocked: yes}]}
