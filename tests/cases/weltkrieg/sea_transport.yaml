- name: basra-to-suez
  rules: [port-capacity, naval-transport, sea-voyage-time]
  base: seaways
  source: book
  working: 6 / 2 = 3 turns to load, and 60 / 10 = 6 to sail.
  position:
    units: {poona: {name: Poona, nation: britain, full: 6, place: basra}}
    shipping: {britain transport gulf: 6}
    cargoes: {rice: {nation: britain, name: Rice, points: 4, transports: 4, start: suez, end: basra, leg: unloading}}
  turns:
    - orders:
        britain:
          - sea-transport: {unit: poona, start: basra, end: suez, first: yes}
            notes: ["Turns 1 to 3: loads 2 SP at Basra. Turns 4 to 7: sails."]
      news: {france: ["Turns 1 to 3: waits for room at Basra. Turns 4 to 5: unloads 2 supply"]}
      summaries: {britain: [Sailing | 6 of 6 | 20]}
      not_told: {germany: [to Suez]}
      tables: {units: {poona: {status: sea}}, supply: {britain basra: 4}}
    - news: {britain: ["Turns 1 to 2: sails. Turn 3: unloads 6 SP at Suez."]}
      tables:
        units: {poona: {status: map, place: suez}}
        shipping: {britain transport nile: 6, britain transport gulf: 4}
        cargoes: []

- name: channel-hop-and-closed-seas
  rules: [short-sea-hop, cargo-handling-rates, sea-area-rights, black-sea-limits]
  base: seaways
  working: Half of 18 is 9. 6 x 1 and 3 x 3 fit, and 2 x 6 does not.
  position:
    units:
      foot: {name: Foot, nation: britain, full: 6, place: southampton}
      guns: {name: Guns, nation: britain, arm: artillery, full: 3, place: southampton}
      horse: {name: Horse, nation: britain, arm: cavalry, full: 2, place: southampton}
      far: {name: Far, nation: britain, full: 6, place: venice}
    shipping: {britain transport solent: 20, britain transport adriatic: 6, russia transport dniester: 4}
  turns:
    - orders:
        britain:
          - {sea-transport: {unit: foot, start: southampton, end: havre}, notes: ["Turn 1: loads, crosses and unloads"]}
          - {sea-transport: {unit: guns, start: southampton, end: havre, turn: 2}, notes: ["Turn 2: loads, crosses and unloads"]}
          - sea-transport: {unit: horse, start: southampton, end: havre, turn: 3}
            notes: ["Turn 3: loads 2 SP at Southampton. Turn 4: sails. Turn 5: unloads 2 SP"]
          - {sea-transport: {unit: far, start: venice, end: ancona}, status: refused, rule: sea-area-rights, reason: Adriatic}
        russia:
          - {move-shipping: {role: transport, points: 4, start: dniester, end: aegean}, status: refused, rule: black-sea-limits}
      tables: {shipping: {britain transport seine: 11}, units: {horse: {place: havre}}}

- name: transports-shuttle-within-the-month
  rules: [naval-transport, short-sea-hop]
  base: seaways
  working: They cross on turn 1, sail back on turn 2, and can load again on turn 3.
  position:
    units:
      one: {name: One, nation: britain, full: 6, place: southampton}
      two: {name: Two, nation: britain, full: 6, place: london}
    shipping: {britain transport solent: 6}
  turns:
    - orders:
        britain:
          - {sea-transport: {unit: two, start: southampton, end: havre}, status: refused, reason: must start the phase in Southampton}
          - sea-transport: {unit: one, start: southampton, end: havre}
          - {move-shipping: {role: transport, points: 6, start: seine, end: solent}, status: refused, reason: enough by turn 2}
          - {move-shipping: {role: transport, points: 6, start: seine, end: solent, turn: 2}, notes: [Ready from turn 3]}
          - {sea-transport: {unit: two, start: southampton, end: havre, turn: 2}, status: refused, reason: "6 needed, 0 there"}
          - {sea-transport: {unit: two, start: southampton, end: havre, turn: 3}, warnings: [off the train]}
      tables: {units: {two: {place: havre}}, shipping: [{waters: seine, amount: 6}]}

- name: slow-cargo-in-a-small-port
  rules: [cargo-handling-rates, port-capacity]
  base: seaways
  working: The HQ counts as 1 SP and takes 6 / 2 turns. The guns get the other 4 turns, or 8 / 3 SP.
  position:
    units:
      staff: {name: Staff, nation: britain, arm: hq, size: army, place: basra}
      guns: {name: Guns, nation: britain, arm: artillery, full: 3, place: basra}
    shipping: {britain transport gulf: 4}
  turns:
    - orders:
        britain:
          - {sea-transport: {unit: staff, start: basra, end: suez}, notes: ["Turns 1 to 3: loads"]}
          - sea-transport: {unit: guns, start: basra, end: suez}
      summaries: {britain: [Loading | 2 of 3 | 60]}
    - news: {britain: ["Turn 1: loads 0.33 SP at Basra. Turns 2 to 7: sails."]}

- name: who-may-sail-where
  rules: [sea-area-rights, naval-transport, exile-army-limits]
  base: seaways
  position:
    units: {belgians: {name: Belgians, nation: belgium, full: 2, place: marseille}}
    supply: {germany kiel: 9, britain imbros: 2}
    shipping: {germany transport baltic: 6, britain transport aegean: 6, france transport liguria: 2}
  turns:
    - orders:
        germany:
          - {sea-transport: {supply: 2, start: kiel, end: emden}, status: refused, reason: North Sea}
          - {sea-transport: {supply: 9, start: kiel, end: danzig}, status: partly done, reason: Cut to 6}
          - {sea-transport: {start: kiel, end: danzig}, rejected: {unit: either a unit or}}
        britain:
          - {move-shipping: {role: transport, points: 1, start: aegean, end: narrows}, status: refused, reason: needs a working port}
        france:
          - {sea-transport: {unit: belgians, start: marseille, end: salonika}, status: refused, rule: exile-army-limits}
      tables: {supply: {germany kiel: 3, germany danzig: 6}}
    - orders:
        gm: [control: {site: maidos, holder: britain}]
        britain:
          - sea-transport: {supply: 2, start: imbros, end: maidos}
          - {move-shipping: {role: transport, points: 1, start: aegean, end: pontus}, status: refused, rule: black-sea-limits}
      tables: {supply: {britain maidos: 2}}

- name: a-cargo-for-a-lost-port-is-diverted
  rules: [naval-transport]
  base: seaways
  position:
    cargoes:
      shells: {nation: britain, name: Shells, points: 4, transports: 4, start: southampton, end: genoa, leg: sailing, hexes: 10}
      boots: {nation: britain, name: Boots, points: 3, transports: 3, start: genoa, end: suez}
  turns:
    - orders: {gm: [control: {site: genoa, holder: germany}]}
      news: {britain: ["Turns 2 to 7: cannot use Genoa", since Genoa is lost]}
    - orders: {britain: [divert-cargo: {cargo: shells, port: salonika}]}
      news: {britain: ["Turns 1 to 2: sails. Turn 3: unloads 4 supply at Salonika"]}
      tables: {shipping: {britain transport aegean: 4, britain transport liguria: 3}}

- name: monthly-naval-allowances
  rules: [naval-gunfire, black-sea-limits]
  base: seaways
  working: One counter a combat, each once a month. 3 - 2 = 1 supply point.
  position:
    factories:
      arsenal: {name: Arsenal, nation: ottoman-empire, place: samsun, kind: supply}
    production_track:
      stores: {nation: ottoman-empire, name: Stores, goods: supply, points: 5, due: August 1914}
    units:
      draft: {name: Draft, nation: ottoman-empire, arm: rpl, full: 2, place: samsun, arrived: August 1914}
      old: {name: Old, nation: ottoman-empire, full: 1, place: samsun}
    shipping: {ottoman-empire transport pontus: 10}
  turns:
    - orders:
        britain:
          - {naval-gunfire: {waters: aegean, combat: the attack on 3713, counters: 2}, status: partly done, reason: Cut to 1}
          - {naval-gunfire: {waters: aegean, combat: The attack on 3713}, status: refused, reason: one combat}
          - naval-gunfire: {waters: aegean, combat: the counterattack, turn: 2}
          - {naval-gunfire: {waters: aegean, combat: a later attack, turn: 5}, status: refused, reason: Unused counters}
          - {naval-gunfire: {waters: nile, combat: Gaza}, rejected: {waters: only in the Aegean}}
        ottoman-empire:
          - {sea-transport: {unit: old, start: samsun, end: trebizond}, status: refused, rule: black-sea-limits}
          - sea-transport: {unit: draft, start: samsun, end: trebizond}
          - {sea-transport: {supply: 5, start: samsun, end: trebizond}, status: partly done, reason: Cut to 1}
      tables: {supply: {ottoman-empire trebizond: 1}, units: {draft: {place: trebizond}}}
    - orders:
        britain: [naval-gunfire: {waters: aegean, combat: the attack on 3713}]
        russia: [naval-gunfire: {waters: pontus, combat: Trebizond}]
        ottoman-empire:
          - {sea-transport: {supply: 1, start: samsun, end: trebizond}, status: refused, reason: Newly arrived supply}

- name: imports-above-quota-take-port-room
  rules: [port-capacity]
  base: traders
  working: Of 26 points, 16 are above the quota of 10. That leaves Rome 18 - 16 = 2 a turn.
  position:
    converted_shipping: {italy merchant new-york: 48}
    shipping: {italy transport lion: 6}
    supply: {italy rome: 6}
  turns:
    - orders:
        italy:
          - import: {source: americas, resource: coal, points: 26}
          - {sea-transport: {supply: 6, start: rome, end: marseille}, notes: ["Turns 1 to 3: loads 2 supply"]}

- name: cargoes-turn-back-when-their-ships-leave-the-war
  rules: [naval-transport, economic-collapse]
  base: seaways
  working: Suez is closed to a neutral France, which could not divert the cargo either.
  position:
    units: {guests: {name: 2nd, nation: britain, full: 4, place: marseille}}
    shipping: {france transport liguria: 4}
  turns:
    - orders: {france: [sea-transport: {start: marseille, end: suez, unit: guests, turn: 6}]}
    - corrections: {demoralization: {france: 900}}
      questions: [{rule: economic-collapse, answer: {collapses: yes, leaves: yes}}]
      came_between: [france, britain]
      tables:
        units: {guests: {status: map, place: marseille}}
        shipping: {france transport liguria: 4}
        cargoes: []
