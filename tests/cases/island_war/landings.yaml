- name: drop-and-landing-loads
  rules: [airborne-drop, sea-landing]
  base: flight-line
  working: A transport tows 2 gliders, a boat takes 5 vehicles, and 100 is no beach.
  position:
    gliders: {red s1: 3}
    units:
      paras: {nation: red, place: s1, equipment: "company: 1", role: airborne}
      first: {nation: red, place: s1, equipment: "platoon: 1"}
      second: {nation: red, place: s1, equipment: "platoon: 1"}
      third: {nation: red, place: s1, equipment: "platoon: 1"}
      tanks: {nation: red, place: s40, equipment: "tank: 6"}
      rifles: {nation: red, place: s40, equipment: "company: 2"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-drop: {transports: [t1], units: [paras], target: s8}
          - air-drop: {transports: [t2], units: [first, second, third], target: s8, gliders: 3}
            status: partly done
            reason: "1 transport, with 2 gliders, all that can be towed: 8 truckloads in all"
          - sea-move: {boats: [barge], units: [tanks], target: s99}
            status: partly done
            reason: No room for 1 × Medium tank
          - sea-move: {boats: [ferry], units: [rifles], target: s100}
            rejected: {target: Steppe 100 is no port or beach}
      tables:
        gliders: {red s1: 1}
        units:
          paras: {place: s8, landed_by: parachute}
          first: {place: s8, landed_by: glider}
          second: {place: s8}
          third: {place: s1}
          tanks: {place: s40, equipment: "tank: 1"}
          1-red-r7: {place: s99, equipment: "tank: 5"}
          rifles: {place: s40}

- name: part-of-a-company-by-glider
  rules: [airborne-drop]
  base: flight-line
  working: >-
    Two gliders hold 8 of a company's 12 truckloads: two whole platoons, with the company's HQ. One
    transport tows both, so the other is free for a second drop.
  position:
    gliders: {red s1: 2}
    units:
      rifles: {nation: red, place: s1, equipment: "company: 1"}
      guns: {nation: red, place: s1, equipment: "light-battery: 1", role: airborne, spotters: 1}
      mortars: {nation: red, place: s1, equipment: "short-battery: 1", role: airborne, spotters: 3}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-drop: {transports: [t1, t2], units: [rifles], target: s5, gliders: 3}
            status: partly done
            notes: ["still free: Transport 2"]
          - air-drop: {transports: [t1, t2], units: [guns, mortars], target: s5}
            status: partly done
            reason: Transport 1 already flies
          - fire-support: {battery: guns, targets: [s6]}
            status: refused
            rule: artillery-move-or-fire
          - fire-support: {battery: mortars, targets: [s5]}
      tables:
        gliders: []
        units:
          rifles: {place: s1, equipment: "squad: 3; platoon-hq: 1"}
          1-red-r4: {place: s5, equipment: "squad: 6; platoon-hq: 2; company-hq: 1"}
          guns: {place: s5}

- name: drops-that-cannot-be-made
  rules: [airborne-drop]
  base: flight-line
  position:
    sectors: {s3: {nation: grey}}
    gliders: {red s1: 4}
    units:
      paras: {nation: red, place: s1, equipment: "company: 1", role: airborne}
      far: {nation: red, place: s2, equipment: "company: 1", role: airborne}
      rifles: {nation: red, place: s1, equipment: "platoon: 1"}
      heavy: {nation: red, place: s1, equipment: "heavy-gun: 1; light-tank: 1"}
      blind: {nation: red, place: s1, equipment: "light-battery: 1"}
      big: {nation: red, place: s1, equipment: "mortars: 1", spotters: 3}
      guard: {nation: red, place: s1, equipment: "company: 1", service: personal}
      militia: {nation: red, place: s1, equipment: "platoon: 1", service: militia}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - air-drop: {transports: [t1], units: [paras], target: s4}
            status: refused
            reason: only on steppe or farm
          - air-drop: {transports: [t1], units: [paras], target: s9}
            status: refused
            rule: air-range
          - air-drop: {transports: [t1], units: [paras], target: s3}
            status: refused
            reason: Grey
          - air-drop: {transports: [t1], units: [far], target: s5}
            status: refused
            reason: Transport 1 is in Capital 1, and the units in Steppe 2
          - air-drop: {transports: [t1], units: [rifles], target: s5}
            status: refused
            reason: cannot jump. Use gliders
          - air-drop: {transports: [t1], units: [heavy], target: s5, gliders: 1}
            status: refused
            reason: no gun over 76.2 mm can. Light tank cannot fly
          - air-drop: {transports: [t1], units: [blind, big], target: s5, gliders: 2}
            status: refused
            reason: no spotter to drop with its guns. 120 mm mortar battery cannot fly
          - air-drop: {transports: [t1], units: [guard], target: s5, gliders: 2}
            status: refused
            rule: personal-forces
          - air-drop: {transports: [t1], units: [militia], target: s5, gliders: 1}
            status: refused
            rule: militia-purchase
          - air-drop: {transports: [f1], units: [paras], target: s5}
            rejected: {transports: is not a transport}
      tables:
        gliders: {red s1: 4}

- name: a-dock-takes-one-boatload-of-each
  rules: [sea-landing]
  base: flight-line
  working: >-
    The dock takes 5 vehicles and 24 truckloads a turn, however many boats come. A self-propelled
    battery is its 4 vehicles, which leaves room for 1 truck.
  position:
    sectors: {s6: {coast: yes}}
    docks: {red s6: {}}
    boats:
      lighter: {nation: red, name: Lighter, kind: vehicle, place: s40}
      launch: {nation: red, name: Launch, kind: infantry, place: s40}
    units:
      guns: {nation: red, place: s40, equipment: "howitzers: 1", traction: self-propelled, spotters: 3}
      trucks: {nation: red, place: s40, equipment: "truck: 3"}
      two: {nation: red, place: s40, equipment: "company: 2"}
      more: {nation: red, place: s40, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - sea-move: {boats: [barge, ferry], units: [guns, two], target: s6}
          - sea-move: {boats: [lighter, launch], units: [trucks, more], target: s6}
            status: partly done
            reason: The dock takes 1 more vehicle this turn
          - sea-move: {boats: [ferry], units: [more], target: s99}
            status: refused
            reason: An earlier line already uses Ferry
          - sea-move: {boats: [launch], units: [more], target: s99}
      tables:
        units: {guns: {place: s6}, two: {place: s6}, trucks: {equipment: "truck: 2"}, more: {place: s99}}

- name: landings-that-cannot-be-made
  rules: [sea-landing]
  base: flight-line
  position:
    sectors: {s6: {coast: yes}}
    docks: {red s6: {damaged: yes}, blue s100: {}}
    units:
      heavy: {nation: red, place: s40, equipment: "heavy-tank: 1"}
      rifles: {nation: red, place: s40, equipment: "company: 1"}
      inland: {nation: red, place: s1, equipment: "company: 1"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - sea-move: {boats: [barge], units: [heavy], target: s99}
            status: refused
            reason: weighs 45 tons, and a boat takes none over 35
          - sea-move: {boats: [barge], units: [rifles], target: s99}
            status: refused
            reason: no infantry boat
          - sea-move: {boats: [ferry], units: [inland], target: s99}
            status: refused
            reason: load at a friendly port
          - sea-move: {boats: [ferry], units: [rifles], target: s6}
            rejected: {target: no working dock}
          - sea-move: {boats: [ferry], units: [rifles], target: s100}
            rejected: {target: no working dock}

- name: boats-leave-a-fallen-port
  rules: [sea-landing]
  base: island
  position:
    sectors: {s15: {number: 15, terrain: port, nation: red, coast: yes}}
    links: {s2 s15: {}}
    boats:
      ferry: {nation: red, name: Ferry, kind: infantry, place: s11}
      raft: {nation: blue, name: Raft, kind: infantry, place: s13}
    units:
      marines: {nation: blue, place: s13, equipment: "company: 2", role: marine}
  turns:
    - {}
    - stage: movement
      orders:
        blue: [{sea-move: {boats: [raft], units: [marines], target: s11}}]
      tables:
        sectors: {s11: {nation: blue}}
        boats: {ferry: {place: s15}, raft: {place: s13}}

- name: boats-filled-to-the-last-place
  rules: [sea-landing]
  base: island
  working: >
    Two companies are just 24 truckloads, and a machine gun's half is one too many. Five tanks of just 35
    tons fill the vehicle boat, and one of 36 is not taken.
  position:
    sectors: {s3: {coast: yes, beach: yes}}
    items: {tank: {tons: 35}, heavy-tank: {tons: 36}}
    boats:
      ferry: {nation: red, name: Ferry, kind: infantry, place: s11}
      barge: {nation: red, name: Barge, kind: vehicle, place: s11}
    units:
      foot: {nation: red, place: s11, equipment: "company: 2"}
      team: {nation: red, place: s11, equipment: "machine-gun: 1"}
      heavy: {nation: red, place: s11, equipment: "heavy-tank: 1"}
      medium: {nation: red, place: s11, equipment: "tank: 5"}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - sea-move: {boats: [ferry, barge], units: [foot, team, heavy, medium], target: s3}
            status: partly done
            reason: weighs 36 tons
      tables:
        units: {foot: {place: s3}, team: {place: s11}, heavy: {place: s11}, medium: {place: s3}}
