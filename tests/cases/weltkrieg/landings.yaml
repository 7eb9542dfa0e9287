- name: lift-distance-bands
  rules: [amphibious-lift]
  base: gallipoli
  source: book
  working: A fifth for each 3 hexes, or part, after the first 3.
  position: {sites: {imbros: {hex: ""}}}
  turns:
    - orders:
        britain:
          - {declare-staging-area: &helles {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean}, status: refused, reason: Give the number}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 3}, notes: [falls by 0%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 4}, notes: [falls by 20%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 6}, notes: [falls by 20%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 7}, notes: [falls by 40%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 9}, notes: [falls by 40%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 13}, notes: [falls by 80%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 15}, notes: [falls by 80%]}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean, distance: 16}, status: refused, rule: amphibious-lift}
      tables: {beachheads: [{distance: 15}]}

- name: a-staging-marker-is-public-once-played-and-can-be-given-up
  rules: [amphibious-staging]
  base: gallipoli
  turns:
    - orders: {britain: [declare-staging-area: *helles]}
      news: {france: [declares a staging area at Imbros]}
      not_told: {ottoman-empire: [staging]}
      tables: {ports: {imbros: {staging: ""}}}
    - orders:
        britain:
          - give-up-staging-area: {port: imbros}
          - {give-up-staging-area: {port: imbros}, status: refused, reason: no staging area at Imbros}
      news: {everyone: ["has a staging area at Imbros, since turn 1 of August 1914"]}
      not_told: {ottoman-empire: [gives up]}
      tables: {ports: {imbros: {staging: britain}}, beachheads: []}
    - news: {everyone: [no longer has a staging area at Imbros]}
      tables: {ports: {imbros: {staging: ""}}}

- name: a-staging-area-of-the-position-has-its-marker-from-the-start
  rules: [amphibious-staging]
  base: gallipoli
  position:
    beachheads:
      helles: {nation: britain, port: imbros, hexes: 7-6 3713, place: helles, waters: aegean, distance: 3}
  opening: {ports: {imbros: {staging: britain}}}
  turns:
    - not_told: {ottoman-empire: [staging area]}

- name: gallipoli-beaches
  rules: [landing-sites]
  base: gallipoli
  source: book
  working: Each hex needs both the right ground and enough shore.
  turns:
    - orders:
        britain:
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3810, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3710, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3711, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3712, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3714, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 4418, near: helles, waters: aegean}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 2413, near: helles, waters: aegean}, status: refused, reason: neither clear nor broken}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 4009, near: helles, waters: aegean}, status: refused, reason: scrap of beach}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 4010, near: helles, waters: aegean}, status: refused, reason: both sides of the Dardanelles}
    - corrections: {coastal_hexes: {h2413: {ground: broken}}}
      orders:
        gm: [strait-held: {strait: dardanelles}]
        britain:
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 4010, near: helles, waters: aegean}
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 2413, near: helles, waters: aegean}
      tables: {beachheads: [{hexes: 7-6 2413}]}

- name: the-gm-judges-an-unlisted-shore
  rules: [landing-sites, amphibious-staging]
  base: gallipoli
  turns:
    - orders:
        britain:
          - {declare-staging-area: {port: imbros, hq: mef, hexes: "7-6 3711, 3713", near: helles, waters: aegean}, status: refused, reason: one chain}
          - {declare-staging-area: {port: salonika, hq: mef, hexes: 7-6 3713, near: helles, waters: aegean}, status: refused, reason: army HQ in Salonika}
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3713, near: helles, waters: adriatic}, status: refused, reason: may not make landings}
          - declare-staging-area: {port: imbros, hq: mef, hexes: Map 7-6 hex 3616, near: helles, waters: aegean}
      questions: [{rule: landing-sites, suggests: {}, answer: {allow: yes}}]
      not_told: {france: ["3616"], ottoman-empire: ["3616"]}
    - orders:
        gm: [supply-spent: {site: imbros, points: 1}]
        britain: [{launch-landing: {port: imbros, first: [d29]}, status: refused, reason: "10 needed, 9 there"}]

- name: a-beach-is-occupied-before-the-launch
  rules: [landing-sites]
  base: gallipoli
  turns:
    - orders: {britain: [declare-staging-area: *helles]}
    - orders:
        gm: [coast-occupied: {hex: h3713, troops: ottoman-empire}]
        britain: [{launch-landing: {port: imbros, first: [d29]}, status: refused, reason: enemy units occupy it}]

- name: landing-stacks-by-nationality
  rules: [landing-national-zones, landing-sites]
  base: gallipoli
  source: book
  working: The ANZACs must be stronger, so 3 against 3 fails and 4 against 3 holds.
  position:
    amphibious_lift: {britain: 30}
    units:
      nz: {name: NZ, nation: britain, full: 6, special: New Zealand, place: imbros}
      aus: {name: Aus, nation: britain, full: 8, special: Australian, place: imbros}
      ceo: {name: CEO, nation: france, full: 6, place: imbros}
      legion: {name: Legion, nation: france, size: brigade, full: 2, place: imbros}
      guns: {name: Guns, nation: britain, arm: artillery, full: 2, place: imbros}
  turns:
    - orders:
        britain:
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3712 and 3713, near: helles, waters: aegean}
          - {launch-landing: {port: imbros, first: [d29], second: [d42]}, status: refused, reason: must share one hex}
          - {launch-landing: {port: imbros, first: [d29, nz]}, status: refused, reason: ANZACs must be stronger}
          - {launch-landing: {port: imbros, first: [d29, ceo]}, status: refused, reason: own zone}
          - {launch-landing: {port: imbros, first: [d29], second: [legion]}, status: refused, reason: full division}
          - {launch-landing: {port: imbros, third: [d29]}, status: refused, reason: declared only}
          - {launch-landing: {port: imbros, first: [guns]}, rejected: {first: Only infantry}}
          - launch-landing: {port: imbros, first: [d29, aus], second: [ceo]}
          - {launch-landing: {port: imbros, first: [d42], turn: 3}, status: refused, reason: 4 ANZAC SP and 6 British}
          - launch-landing: {port: imbros, second: [legion], turn: 3}

- name: division-over-the-beach
  rules: [beachhead-half-strength]
  base: gallipoli
  source: book
  working: 6 / 2 = 3 ashore, 1 RPL to refill it, and 3 to restore it.
  position:
    house_rules: {attrition: {value: "0"}}
    amphibious_lift: {britain: 20}
    units:
      rn: {name: Royal Naval, nation: britain, arm: marine, full: 4, place: imbros}
      mtd: {name: 2nd Mounted, nation: britain, arm: dismounted, full: 2, place: imbros}
      drafts: {name: Drafts, nation: britain, arm: rpl, full: 4, place: imbros}
  turns:
    - orders: {britain: [declare-staging-area: *helles, launch-landing: {port: imbros, first: [d29, rn, mtd]}]}
      not_told: {ottoman-empire: ["3713", Helles]}
      tables: {units: {d29: {place: imbros, status: sea}}}
    - news: {everyone: [29th (3-4) landed in 7-6 3713, Royal Naval (4-4) landed, 2nd Mounted (2-4) landed]}
      orders:
        gm: [unit-strength: {unit: d29, strength: 2}]
        britain:
          - {refill-landed-unit: {unit: d29, rpl: drafts, points: 2}, status: partly done, reason: Cut to 1}
          - {refill-landed-unit: {unit: d29, rpl: drafts}, status: refused, reason: no more than 3}
      tables: {units: {d29: {losses: 3, place: helles}, drafts: {losses: 1}}}
    - orders:
        gm: [unit-eliminated: {unit: d29}]
        britain: [refill-landed-unit: {unit: d29, rpl: drafts}]
      tables: {units: {d29: {losses: 0, status: map, place: imbros}}}

- name: staging-a-landing
  rules: [amphibious-staging, amphibious-lift, beachhead-half-strength, beach-sustainment, landing-turn-limits]
  base: gallipoli
  working: 13 x 0.8 is 10. 9 / 0.8 rounds up to 12. 3 DE x 2 x 3 = 18 merchant points.
  position:
    shipping: {britain merchant solent: 18}
    units: {d53: {name: 53rd, nation: britain, full: 6, place: imbros}}
  turns:
    - orders:
        britain:
          - {declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3712, near: helles, waters: aegean}, notes: [At 5 hexes]}
          - {launch-landing: {port: imbros, first: [d29, d42, d52, d53]}, status: refused, rule: amphibious-lift}
          - launch-landing: {port: imbros, first: [d29, d42, d52]}
            cost: {lift: 12}
            notes: ["lands 9 SP, and 13 lift carries 10", "Turn 1: loads 9 SP at Imbros. Turn 2: lands."]
          - open-pipeline: {origins: [southampton], beach: imbros, points: 18}
      news: {britain: [may attack but not move]}
      summaries: {britain: [40 | 18 | 18 | 3 of 3]}
      not_told: {france: ["3712"], ottoman-empire: ["3712"]}
      tables: {amphibious_lift: {britain: 1}}
    - orders: {gm: [unit-moved: {unit: d52, place: helles, hexes: 4}, unit-moved: {unit: d42, place: helles, hexes: 3}]}
      questions: [{rule: unsustained-attrition, about: 52nd}]

- name: a-port-restores-the-other-half
  rules: [beachhead-half-strength, amphibious-lift]
  base: gallipoli
  working: With the two settings, a 5-4 lands as a 3-4 and no lift is lost within one display hex.
  position:
    house_rules: {beach_rounds_up: {value: "yes"}, lift_on_display: {value: "yes"}, attrition: {value: "0"}}
    ports: {helles: {waters: aegean, printed: 1}}
    units: {d29: {full: 5}}
  turns:
    - orders: {britain: [declare-staging-area: *helles, {launch-landing: {port: imbros, first: [d29]}, cost: {lift: 3}}]}
    - orders:
        gm: [unit-strength: {unit: d29, strength: 2}, control: {site: helles, holder: britain, turn: 5}]
        britain: [{launch-landing: {port: imbros, first: [d42]}, cost: {lift: 6}}]
      tables: {units: {d29: {losses: 1}}}

- name: a-feint-and-a-withdrawal
  rules: [feint-and-withdrawal]
  base: gallipoli
  working: 6 / 0.8 rounds up to 8 lift, and leaving costs none. Seven turns from turn 3 end on turn 2.
  position: {house_rules: {attrition: {value: "0"}}}
  turns:
    - orders:
        britain:
          - declare-staging-area: *helles
          - launch-landing: {port: imbros, first: [d29, d42]}
          - leave-beachhead: {kind: feint, units: [d42]}
          - {leave-beachhead: {units: [d52]}, status: refused, reason: in no beachhead}
    - orders:
        britain:
          - {leave-beachhead: {kind: feint, units: [d29]}, status: refused, reason: is past}
          - leave-beachhead: {units: [d29], turn: 3}
          - {give-up-staging-area: {port: imbros}, status: refused, reason: still depends on Imbros}
      news: {britain: [Until the end of turn 2 of October 1914]}
      not_told: {ottoman-empire: [withdrawing]}
      questions: [{rule: unsustained-attrition, about: 29th}]
      tables: {units: {d42: {place: imbros, losses: 0}, d29: {place: helles, losses: 3}}}
    - news: {everyone: [is withdrawing 29th, Until the end of turn 2 of October 1914]}
    - date: November 1914
      tables:
        units: {d29: {place: imbros, losses: 0}}
        amphibious_lift: {britain: 5}
        beachheads: []
        ports: {imbros: {staging: ""}}

- name: russia-has-three-landings-from-february-1916
  rules: [black-sea-limits]
  base: seaways
  start: January 1916
  position:
    nations: {russia: {landings: 2}}
    coastal_hexes: {rize: {name: "1010", ground: clear, shoreline: sea}}
    units:
      stavka: {name: Stavka, nation: russia, arm: hq, size: army, place: odessa}
      r1: {name: First, nation: russia, full: 4, place: odessa}
      r2: {name: Second, nation: russia, full: 4, place: odessa}
    supply: {russia odessa: 10}
    amphibious_lift: {russia: 10}
  turns:
    - orders:
        russia:
          - declare-staging-area: &rize {port: odessa, hq: stavka, hexes: "1010", near: trebizond, waters: pontus, distance: 3}
          - {launch-landing: {port: odessa, first: [r1]}, status: refused, reason: before February 1916}
    - orders:
        russia:
          - {launch-landing: {port: odessa, first: [r1]}, notes: ["Turn 2: sails. Turn 3: lands."]}
    - orders:
        russia:
          - declare-staging-area: *rize
          - {launch-landing: {port: odessa, first: [r2]}, status: refused, reason: used all 3}

- name: two-lines-make-one-first-landing
  rules: [landing-national-zones, landing-sites]
  base: gallipoli
  working: What loads on turn 1 lands on turn 2, all together. What loads on turn 2 is a later wave.
  position:
    units: {legion: {name: Legion, nation: france, size: brigade, full: 2, place: imbros}}
  turns:
    - orders:
        britain:
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3712 and 3713, near: imbros, waters: aegean}
            status: refused
            reason: not the staging area
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3712 and 3713, near: helles, waters: aegean}
          - launch-landing: {port: imbros, first: [d29]}
          - {launch-landing: {port: imbros, second: [d42]}, status: refused, reason: must share one hex}
          - {launch-landing: {port: imbros, second: [legion]}, status: refused, reason: full division}
          - launch-landing: {port: imbros, first: [d52]}
          - launch-landing: {port: imbros, second: [d42], turn: 2}
      questions:
        - {rule: landing-sites, about: "3712", facts: {Said to be near: "Helles, Aegean"}}
        - {rule: landing-sites, about: "3713"}

- name: a-first-landing-still-loading-at-the-months-end
  rules: [landing-national-zones]
  base: gallipoli
  working: The 29th loads on turn 7, so a force that loads with it lands with it next month.
  turns:
    - orders:
        britain:
          - declare-staging-area: {port: imbros, hq: mef, hexes: 7-6 3712 and 3713, near: helles, waters: aegean}
          - launch-landing: {port: imbros, first: [d29], turn: 7}
          - {launch-landing: {port: imbros, second: [d42], turn: 7}, status: refused, reason: must share one hex}
    - orders: {britain: [launch-landing: {port: imbros, second: [d42]}]}
