- name: air-reach-and-one-mission
  rules: [air-range, air-missions]
  base: flight-line
  source: book
  working: Counting the base, 8 is the eighth sector, 7 links off. The six are flown by named pilots.
  position:
    planes:
      c1: {nation: red, name: Cap 1, place: s1}
      c2: {nation: red, name: Cap 2, place: s1}
      c3: {nation: red, name: Cap 3, place: s1}
      c4: {nation: red, name: Cap 4, place: s1}
      c5: {nation: red, name: Cap 5, place: s1}
      c6: {nation: red, name: Cap 6, place: s1}
    pilots:
      r1: {nation: red, name: Gerber, experience: regular}
      r2: {nation: red, name: Hahn, experience: regular}
      r3: {nation: red, name: Imhof, experience: regular}
      r4: {nation: red, name: Jost, experience: regular}
      v1: {nation: red, name: Kern, experience: veteran}
      v2: {nation: red, name: Lang, experience: veteran, plane: c1}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-mission: {mission: strike, planes: [a1], target: s8}
          - air-mission: {mission: strike, planes: [a2], target: s9}
            status: refused
            rule: air-range
            reason: Steppe 9 is 8 links from Capital 1, and this flight reaches 7
          - air-mission: {mission: strike, planes: [f1], target: s3}
            status: refused
            rule: air-missions
            reason: no strike package
          - air-mission: {mission: recon, planes: [f2], target: s7}
          - air-mission: {mission: patrol, planes: [f2]}
            status: refused
            reason: already flies this turn
          - air-mission: {mission: patrol, planes: [c1, c2, c3, c4, c5, c6], pilots: [r1, r2, r3, r4, v1, v2]}
      tables:
        pilots: {v2: {plane: c1}, r1: {plane: c2}, v1: {plane: c6}}
        flights: []
      news: {red: ["Strike to Farm 8: there was no battle to join"]}

- name: shot-down-on-a-strike
  rules: [strike-loss-save, pilot-roster]
  base: flight-line
  working: A 3 saves the first plane, and a 4 does not save the second.
  position:
    treasury: {red: 150}
    units:
      rifles: {nation: red, place: s6, equipment: "company: 1"}
      foe: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: rifles, path: [s7]}
          - air-mission: {mission: strike, planes: [a1, a2], target: s7}
      briefed: {red: ["Stuka 1 (green): Stuka", "Stuka 2 (veteran): Stuka"]}
      not_told: {blue: [Stuka]}
    - stage: battles
      results:
        s7: {verdict: {winner: attacker}, aftermath: {red: {planes: [a1, a2]}}}
      dice: {Stuka 1: [3], Stuka 2: [4]}
      questions:
        - {rule: strike-loss-save, about: Stuka 1, suggests: {turns: 2}, answer: {turns: 1}}
        - {rule: pilot-roster, about: Brandt, suggests: {status: missing}, answer: {status: at-base}}
        - {rule: pilot-roster, about: promoted, facts: {In action: Adler (green)}, answer: {pilots: [adler]}}
      tables:
        planes: [{key: a1, repaired: August 1941}, {key: f1}, {key: f2}, {key: t1}, {key: t2}, {key: b1}, {key: b2}]
        pilots: {adler: {experience: regular, plane: a1}, brandt: {plane: "", status: at-base}}
    - orders:
        red:
          - buy-aircraft: {kind: combat, count: 1, airfield: s1, pilot: brandt}
    - stage: movement
      orders:
        red:
          - air-mission: {mission: patrol, planes: [a1]}
            status: refused
            reason: flies again from August 1941
      tables:
        planes: {a1: {repaired: ""}}
        pilots: {brandt: {plane: 2-red-3}}

- name: an-escorted-strike-meets-a-patrol
  rules: [air-combat, pilot-roster, strike-loss-save]
  base: flight-line
  working: >-
    Two Yaks do not outnumber two Stukas and an escort, so nothing is suggested to turn back. The GM
    rules otherwise. The fighter gets no saving roll. Its pilot misses July.
  position:
    units:
      rifles: {nation: red, place: s6, equipment: "company: 1"}
      foe: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - move: {force: rifles, path: [s7]}
          - air-mission: {mission: escort, planes: [f1], escorted: a1}
            status: refused
            reason: No earlier line sends Stuka 1
          - air-mission: {mission: strike, planes: [a1, a2], target: s7}
          - air-mission: {mission: escort, planes: [f1], escorted: a1}
        blue:
          - air-mission: {mission: patrol, planes: [b1, b2], target: s8}
      questions:
        - rule: air-combat
          facts: {Flight 2: "Escorted by flight 3. Meets flight 1 over Steppe 7"}
          suggests: {turned_back: []}
          answer: {shot_down: [f1], damaged: [b1], turned_back: [a1]}
        - {rule: pilot-roster, about: Claes, answer: {status: wounded, away: 1}}
      tables:
        planes: {b1: {repaired: September 1941}}
        pilots: {claes: {status: wounded, back: August 1941}}
      news:
        blue: ["met 3 enemy planes over Steppe 7. Seen to go down: 1"]
        red: [Fighter 1 is destroyed, "Turned back: Stuka 1", "1 plane got through"]
      briefed: {red: [Stuka 2]}
      not_told: {red: [Yak, Orlov], blue: [Stuka, Claes]}
    - stage: battles
      results: {s7: {verdict: {winner: attacker}}}
    - {}
    - stage: movement
      tables:
        pilots: {claes: {status: at-base}}

- name: a-sweep-turns-back-a-lone-scout
  rules: [air-combat]
  base: flight-line
  working: >-
    The sweep covers 2 links round 9, so as far as 7. Two Yaks outnumber the scout that goes there.
    The scout over 6 meets nobody.
  position:
    units:
      foe: {nation: blue, place: s7, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-mission: {mission: recon, planes: [f1], target: s7}
          - air-mission: {mission: recon, planes: [f2], target: s6}
        blue:
          - air-mission: {mission: sweep, planes: [b1, b2], target: s9}
      questions:
        - {rule: air-combat, about: Flights meet, suggests: {turned_back: [f1]}}
      tables:
        sightings: [{place: s6}]

- name: air-recon-tells-what-the-gm-releases
  rules: [air-combat]
  base: flight-line
  position:
    units:
      foe: {nation: blue, place: s8, equipment: "company: 1; tank: 4"}
      screen: {nation: blue, place: s7, equipment: "platoon: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-mission: {mission: recon, planes: [f1], target: s8}
      questions:
        - rule: air-combat
          facts: {Enemy: 4 × Medium tank, "On the way, in Steppe 7": 3 × Rifle squad}
          answer: {report: Tanks in the orchards., points: 900}
      tables:
        sightings: [{nation: red, place: s8, source: air, points: 900}]
      not_told: {red: [Medium tank], blue: [orchards]}

- name: missions-that-cannot-be-flown
  rules: [air-missions, air-range]
  base: flight-line
  working: By way of port 40, sector 7 is 1 + 7 = 8 links off.
  position:
    pilots: {dorn: {status: wounded}}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-mission: {mission: recon, planes: [t1], target: s3}
            rejected: {planes: only carries troops}
          - air-mission: {mission: sweep, planes: [f1]}
            rejected: {target: which sector}
          - air-mission: {mission: patrol, planes: [f1], pilots: [dorn]}
            rejected: {pilots: Dorn is wounded}
          - air-mission: {mission: patrol, planes: [b1]}
            rejected: {planes: No plane}
          - air-mission: {mission: recon, planes: [f1], target: s7, path: [s40]}
            status: refused
            reason: 8 links from Capital 1 that way
          - air-mission: {mission: patrol, planes: [f1], pilots: [adler, brandt]}
            status: refused
            reason: 2 pilots cannot fly 1 plane
          - air-mission: {mission: patrol, planes: [f1, f2]}
            status: partly done
            reason: Fighter 2 has no pilot
          - air-mission: {mission: patrol, planes: [f2], pilots: [claes]}
            status: refused
            reason: Claes already flies
        blue:
          - air-mission: {mission: patrol, planes: [b1], target: s16}
          - air-mission: {mission: patrol, planes: [b2], target: s5}
      questions: []

- name: a-patrol-needs-friendly-ground
  rules: [air-missions]
  base: flight-line
  position:
    house_rules: {patrol_radius: {value: 1}}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-mission: {mission: patrol, planes: [f1], target: s8}
            status: refused
            reason: Use a sweep

- name: rebasing-and-room
  rules: [air-range, airfield-capacity]
  base: flight-line
  working: Base 15 is 14 links from 1, and 16 is one too many. The built field takes 4 of 5 planes.
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - rebase: {planes: [a1], airfield: s16}
            status: refused
            reason: 15 links from Capital 1, and this flight reaches 14
          - rebase: {planes: [a1], airfield: s15}
          - air-mission: {mission: strike, planes: [a1], target: s12}
            status: refused
            rule: air-missions
          - rebase: {planes: [a2, f1, f2, t1, t2], airfield: s2}
            status: partly done
            rule: airfield-capacity
            reason: none for Transport 2
          - rebase: {planes: [t2], airfield: s3}
            rejected: {airfield: airfield in Steppe 3}
      tables:
        planes: {a1: {place: s15}, t1: {place: s2}, t2: {place: s1}}
      summaries: {red: ["Steppe 2 | 4 | 4 | 4 | 0", "Capital 1 | 20 | 1 | 1 | 0"]}

- name: planes-on-order-keep-their-places
  rules: [airfield-capacity]
  base: flight-line
  working: Three of the field's 4 places are kept for the planes that arrive as the turn ends.
  position:
    treasury: {red: 450}
  turns:
    - orders:
        red: [{buy-aircraft: {kind: combat, count: 3, airfield: s2}}]
    - stage: movement
      orders:
        red:
          - rebase: {planes: [f1, f2], airfield: s2}
            status: partly done
            reason: room for 1 more plane

- name: a-minor-with-an-airfield
  rules: [airfield-capacity]
  base: island
  position:
    house_rules: {minor_airfields: {value: yes}}
    planes: {g1: {nation: grey, name: IAR 1, place: s21}}
    pilots: {radu: {nation: grey, name: Radu, plane: g1}}
  turns:
    - {}
    - stage: movement
      orders:
        grey: [{air-mission: {mission: patrol, planes: [g1]}}]
      summaries: {grey: ["Capital 21 | 20 | 1"]}

- name: a-minor-has-no-airfield
  rules: [airfield-capacity]
  base: island
  position:
    planes: {g1: {nation: grey, name: IAR 1, place: s21}}
    pilots: {radu: {nation: grey, name: Radu, plane: g1}}
  turns:
    - {}
    - stage: movement
      orders:
        grey:
          - air-mission: {mission: patrol, planes: [g1]}
            status: refused
            reason: no working airfield

- name: a-pilot-displaces-only-a-green-one
  rules: [pilot-roster]
  base: flight-line
  position:
    pilots: {kern: {nation: red, name: Kern, experience: veteran}}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - assign-pilot: {pilot: kern, plane: f2}
            status: refused
            reason: only a green pilot's plane
          - assign-pilot: {pilot: kern, plane: f1}
          - assign-pilot: {pilot: dorn, plane: a2}
      tables:
        pilots: {kern: {plane: f1}, claes: {plane: ""}, dorn: {plane: a2}, brandt: {plane: f2}}
