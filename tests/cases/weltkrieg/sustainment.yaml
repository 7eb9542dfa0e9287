- name: origin-marker-on-farthest-port
  rules: [pipeline-cost, pipeline-timing]
  base: seaways
  source: book
  working: Glasgow is 53 hexes from Suez and Southampton 48. 53 / 5 rounds up to 11 impulses.
  position: {shipping: {britain merchant clyde: 6, britain merchant solent: 9}}
  turns:
    - orders:
        britain:
          - {open-pipeline: {origins: [southampton, glasgow], terminals: [suez], points: 9}, status: refused, reason: at Clyde}
          - open-pipeline: {origins: [southampton, glasgow], terminals: [suez], points: 6}
            notes: ["The origin marker is on Glasgow, 53 display hexes from Suez: 3 merchant points", after 11 impulses]
          - {open-pipeline: {origins: [southampton], terminals: [suez, genoa], points: 1}, status: refused, reason: No active rail}
          - {open-pipeline: {origins: [southampton], terminals: [venice], points: 1}, status: refused, rule: sea-area-rights}
          - {open-pipeline: {origins: [southampton], terminals: [basra], points: 1}, notes: ["108 display hexes from Basra: 7 merchant"]}
          - {move-shipping: {role: merchant, points: 8, start: solent, end: liguria}, notes: [Ready from impulse 6]}
      news: {france: [starts a pipeline from Glasgow to Suez]}
      not_told: {germany: [Glasgow to Suez]}
      tables: {shipping: [{waters: liguria, amount: 8}], pipeline_markers: []}
    - orders: {britain: [change-pipeline: {pipeline: Glasgow to Suez, remove: 6}]}
      news: {everyone: [runs a pipeline from Glasgow to Suez]}
      not_told: {germany: [closes]}
      tables: {pipeline_markers: [{name: Glasgow to Suez}, {name: Southampton to Basra}]}
    - news: {everyone: [has closed its Glasgow to Suez pipeline]}
      tables: {pipeline_markers: [{name: Southampton to Basra}]}

- name: glasgow-salonika-resize
  rules: [pipeline-resize, month-and-turns]
  base: seaways
  source: book
  working: 45 / 5 = 9 impulses. From turn 5, those are impulses 9 to 14 and then 1 to 3.
  position:
    shipping: {britain merchant clyde: 1}
    pipelines: {line: {nation: britain, name: Glasgow to Salonika, origins: [glasgow], terminals: [salonika], points: 4}}
  turns:
    - orders:
        britain:
          - change-pipeline: {pipeline: line, add: 1, turn: 5}
            notes: ["after 9 impulses (4.5 turns), from impulse 4 of September 1914"]
          - {change-pipeline: {pipeline: line, add: 1, remove: 1}, rejected: {form: Give one change}}
      tables: {pipelines: {line: {points: 4}}, shipping: []}
    - tables: {pipelines: {line: {points: 5}}}
    - orders:
        britain:
          - change-pipeline: {pipeline: line, remove: 1, turn: 5}
            notes: ["dock at Glasgow after 9 impulses (4.5 turns), from impulse 4 of November 1914"]
          - {change-pipeline: {pipeline: line, remove: 5}, status: refused, reason: only 4}
      tables: {pipelines: {line: {points: 4}}, shipping: []}
    - orders: {britain: [change-pipeline: {pipeline: line, remove: 4}]}
      tables: {pipelines: [], shipping: {britain merchant clyde: 5}}

- name: pipeline-one-point-short
  rules: [pipeline-cost, port-sustainment-limit, overland-sustainment, unsustained-attrition]
  base: seaways
  working: The ports allow 6 + 6 DE. 7 x 1.5 rounds up to 11 points, and 6 x 1.5 is 9.
  position:
    ports: {southampton: {printed: 4}}
    pipelines: {line: {nation: britain, name: Southampton to Genoa, origins: [southampton], terminals: [genoa, livorno], points: 10}}
    units:
      d1: {name: 1st, nation: britain, full: 6, place: genoa, hexes: 1}
      d2: {name: 2nd, nation: britain, full: 6, place: genoa, hexes: 1}
      d3: {name: 3rd, nation: britain, full: 6, place: genoa, hexes: 1}
      d4: {name: 4th, nation: britain, full: 6, place: genoa, hexes: 1}
      d5: {name: 5th, nation: britain, full: 6, place: genoa, hexes: 1}
      d6: {name: 6th, nation: britain, full: 6, place: genoa, hexes: 1}
      d7: {name: 7th, nation: britain, full: 6, place: genoa, hexes: 1}
      french: {name: French, nation: france, full: 5, place: livorno, hexes: 10}
  turns:
    - orders: {britain: [sustainment-priority: {pipeline: line, units: [d7, d6, d5, d4, d3, d2, d1]}]}
      summaries: {britain: [Southampton to Genoa | 24 | 10 | 11 | 6 of 7]}
      news: {britain: [1st (6-4) will end the month unsustained]}
      not_told: {germany: [unsustained]}
    - questions: [{rule: unsustained-attrition, about: 1st, suggests: {loss: 1}}]
      tables: {units: {d1: {losses: 1}, d7: {losses: 0}, french: {losses: 0}}}
    - questions: [{rule: unsustained-attrition, answer: {loss: 0}}]
      tables: {units: {d1: {losses: 1}}}

- name: reach-by-type-and-season
  rules: [overland-sustainment]
  base: seaways
  start: November 1914
  working: Cavalry reaches 10 hexes in October and 8 in November. Belgium has no factory, so it draws on France's.
  position:
    units:
      horse: {name: Horse, nation: france, arm: cavalry, full: 3, place: genoa, hexes: 9}
      guns: {name: Guns, nation: france, arm: artillery, full: 3, place: genoa, hexes: 9}
      near: {name: Near, nation: france, arm: artillery, full: 3, place: genoa, hexes: 8}
      foot: {name: Foot, nation: france, full: 3, place: genoa, hexes: 11}
      belgians: {name: Belgians, nation: belgium, full: 3, place: havre}
  turns:
    - tables: {units: {horse: {losses: 0}, guns: {losses: 1}, near: {losses: 0}, foot: {losses: 1}}}
    - tables: {units: {horse: {losses: 1}, belgians: {losses: 0}}}

- name: the-british-in-italy-need-italian-ports
  rules: [overland-sustainment, pipeline-timing, port-sustainment-limit]
  base: seaways
  working: Marseille is no use to them. At level 1, Genoa then sustains only 2 DE.
  position:
    ports: {genoa: {damage: 1}}
    pipelines: {line: {nation: britain, name: Southampton to Marseille, origins: [southampton], terminals: [marseille], points: 9}}
    units:
      d1: {name: 1st, nation: britain, full: 6, place: genoa}
      d2: {name: 2nd, nation: britain, full: 6, place: genoa}
      d3: {name: 3rd, nation: britain, full: 6, place: genoa}
  turns:
    - summaries: {britain: ["1st, Genoa: no railway home or pipeline"]}
    - orders: {britain: [change-pipeline: {pipeline: line, terminals: [genoa]}]}
      summaries: {britain: [2 of 3, can sustain no more]}
    - orders: {britain: [{change-pipeline: {pipeline: line, terminals: [salonika], turn: 7}, notes: [impulse 3 of November]}]}
      tables: {units: {d1: {losses: 1}, d3: {losses: 2}}}

- name: a-pipeline-sustains-nobody-until-it-arrives
  rules: [pipeline-timing]
  base: seaways
  position:
    shipping: {britain merchant clyde: 2}
    units: {d10: {name: 10th, nation: britain, full: 6, place: salonika}}
  turns:
    - orders: {britain: [open-pipeline: {origins: [glasgow], terminals: [salonika], points: 2, turn: 4}]}
      news: {britain: [does not work yet]}
    - tables: {units: {d10: {losses: 1}}}
    - {questions: [], tables: {units: {d10: {losses: 1}}}}

- name: a-spent-unit-leaves-the-priority-list
  rules: [unsustained-attrition]
  base: seaways
  position:
    units: {drafts: {name: Drafts, nation: britain, arm: rpl, full: 4, place: london}}
    pipelines: {line: {nation: britain, name: Line, origins: [glasgow], terminals: [salonika], points: 4, priority: [drafts]}}
  turns:
    - orders: {gm: [unit-strength: {unit: drafts, strength: 0}]}
      tables: {pipelines: {line: {priority: []}}}

- name: rpl-do-not-waste-in-their-builders-country
  rules: [overland-sustainment, unsustained-attrition]
  base: workshops
  start: October 1914
  working: No railway joins Paris or Moscow to Nish. France builds Serbian RPL, and Russia does not.
  position:
    factories: {arsenal: {name: Arsenal, nation: serbia, place: nish, kind: weaponry}}
    units:
      waiting: {name: Waiting, nation: serbia, arm: rpl, full: 4, place: paris}
      astray: {name: Astray, nation: serbia, arm: rpl, full: 4, place: moscow}
  turns:
    - tables: {units: {waiting: {losses: 0}, astray: {losses: 1}}}
