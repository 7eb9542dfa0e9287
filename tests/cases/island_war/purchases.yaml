- name: fifty-point-battery
  rules: [artillery-price]
  source: book
  base: island-market
  working: 50 x 2 = 100; x 1.2; x 1.25.
  turns:
    - orders:
        red:
          - buy-batteries: {item: howitzers, sector: s12}
            cost: {points: 100}
          - buy-batteries: {item: howitzers, traction: motor, sector: s1}
            cost: {points: 120}
            notes: ["List price 50, × 2.4 (range 1, motorised)"]
          - buy-batteries: {item: howitzers, traction: self-propelled, sector: s1}
            cost: {points: 125}
          - buy-batteries: {item: howitzers, traction: motor, sector: s12}
            status: refused
            rule: purchase-arrival
    - stage: movement
      tables:
        units:
          - {place: s12, traction: horse, spotters: 3, paid: 100}
          - {place: s1, traction: motor, spotters: 3, paid: 120}
          - {place: s1, traction: self-propelled, spotters: 3, paid: 125}

- name: the-range-classes-and-direct-fire
  rules: [artillery-price]
  base: island-market
  working: >-
    5 km is range 0, 25 km range 4 and 26 km range 5. 33 x 1.25 = 41.25 rounds up for each battery.
    Six halftracks are 6 x 70.
  position:
    items:
      near: {name: Near, kind: battery, mortar: yes, kilometres: 5, pieces: 6, on_map: halftrack, green: 33}
      far: {name: Far, kind: battery, kilometres: 25, green: 10}
      farthest: {name: Farthest, kind: battery, kilometres: 26, green: 10}
  turns:
    - orders:
        red:
          - buy-batteries: {item: near, count: 2, traction: self-propelled, sector: s1}
            cost: {points: 84}
          - buy-batteries: {item: far, sector: s1}
            cost: {points: 50}
          - buy-batteries: {item: farthest, sector: s1}
            cost: {points: 60}
          - buy-batteries: {item: near, traction: self-propelled, direct_fire: yes, sector: s1}
            cost: {points: 420}
          - buy-batteries: {item: far, direct_fire: yes, sector: s1}
            rejected: {direct_fire: no piece}
    - stage: movement
      tables:
        units:
          - {name: Near, paid: 42, direct_fire: no}
          - {name: Near, paid: 42, direct_fire: no}
          - {name: Near, paid: 420, direct_fire: yes}
          - {name: Far}
          - {name: Farthest}

- name: special-troop-surcharges
  rules: [special-troop-prices, purchase-experience]
  base: island-market
  working: 300 x 1.2; 360 x 2; 400 x 2; 20 + 96 x 1.25.
  start: July 1941
  turns:
    - orders:
        red:
          - buy-units: {item: company, role: cavalry, sector: s1}
            cost: {points: 360}
          - buy-units: {item: company, experience: regular, role: marine, sector: s1}
            cost: {points: 720}
          - buy-units: {item: para-company, experience: regular, role: airborne, sector: s1}
            cost: {points: 800}
          - buy-units: {item: pioneer-platoon, sector: s1}
            cost: {points: 140}
          - buy-units: {item: company, experience: green, role: marine, sector: s1}
            status: refused
            rule: purchase-experience
          - buy-units: {item: company, experience: regular, sector: s1}
            status: refused
            rule: purchase-experience
    - stage: movement
      tables:
        units:
          - {role: cavalry, experience: green, paid: 360}
          - {role: marine, experience: regular}
          - {role: airborne, experience: regular}
          - {role: "", paid: 140}

- name: surcharges-stack-and-airborne-has-its-own-list
  rules: [special-troop-prices, surplus-hq-credit]
  base: island-market
  working: >-
    (116 - 20 + 24) x 1.2 for the platoon with the spare HQ, and 140 x 1.2 for the other. A conscript
    pioneer squad is 26 x 1.25 x 1.2 = 39, where rounding at each step would give 40.
  position:
    units:
      spare: {nation: red, place: s2, experience: regular, equipment: "platoon-hq: 2"}
  turns:
    - orders:
        red:
          - buy-units: {item: pioneer-platoon, count: 2, role: cavalry, spare_hq: spare, sector: s1}
            cost: {points: 312}
          - buy-units: {item: pioneer-squad, experience: conscript, role: cavalry, sector: s1}
            cost: {points: 39}
          - buy-units: {item: company, experience: regular, role: airborne, sector: s1}
            status: refused
            reason: not on the airborne list
          - buy-units: {item: para-company, experience: regular, role: marine, sector: s1}
            status: refused
            reason: Give it the role airborne
      tables:
        units: {spare: {equipment: "platoon-hq: 1"}}

- name: airborne-and-marines-need-no-terms-typed
  rules: [special-troop-prices, purchase-experience]
  base: island-market
  working: What the rules leave no choice in is filled in. A grade that is typed is never changed.
  turns:
    - orders:
        red:
          - buy-units: {item: para-company, sector: s1}
          - buy-units: {item: pioneer-squad, role: marine, sector: s1}
          - buy-units: {item: para-company, experience: green, sector: s1}
            status: refused
            reason: always regular

- name: spare-veteran-hq
  rules: [surplus-hq-credit]
  source: book
  base: island-market
  working: 310 - 25.
  position:
    items: {company-hq: {green: 25}}
    units:
      spare: {nation: red, place: s3, experience: veteran, equipment: "company-hq: 1"}
      rifles: {nation: red, place: s3, equipment: "company: 1"}
  turns:
    - orders:
        red:
          - buy-units: {item: platoon, spare_hq: spare, sector: s1}
            status: refused
            reason: no company HQ
          - buy-units: {item: company, spare_hq: rifles, sector: s1}
            rejected: {spare_hq: still has squads}
          - buy-units: {item: company, spare_hq: spare, sector: s1}
            cost: {points: 285}
          - buy-units: {item: company, spare_hq: spare, sector: s1}
            status: refused
            reason: no longer there
    - stage: movement
      tables:
        units:
          - {place: s3, hq_experience: ""}
          - {place: s1, experience: green, hq_experience: veteran, equipment: "squad: 9; platoon-hq: 3; company-hq: 1"}

- name: conversions-may-be-bought
  rules: [purchase-catalogue]
  source: book
  base: island-market
  position:
    items:
      su-76i: {name: SU-76i, kit: Soviet, kind: tank, tons: 22, green: 80}
      trophy: {name: Panzer III (captured), kit: Soviet, kind: tank, tons: 22, captured: yes, green: 80}
      marder: {name: Marder III, kit: German, kind: tank, tons: 11, calibre: 76.2, green: 70}
  start: July 1941
  turns:
    - orders:
        blue:
          - buy-units: {item: su-76i, sector: s7}
            cost: {points: 80}
          - buy-units: {item: trophy, sector: s7}
            rejected: {item: listed as captured}
          - buy-units: {item: marder, sector: s7}
            rejected: {item: is on the German list}
        red:
          - buy-units: {item: marder, sector: s1}
            cost: {points: 70}

- name: prices-follow-the-tech-date
  rules: [purchase-catalogue, calendar-and-tech-date]
  base: island-market
  working: >-
    Turn 2's tech date is August 1941 and turn 3's October. A battalion lists at 900, not the 940 of
    its parts, and one with a discount of 10% at 846.
  position:
    items:
      old: {name: Old tank, kind: tank, tons: 10, last: August 1941, green: 40}
      new: {name: New tank, kind: tank, tons: 10, first: October 1941, green: 60}
      cheap: {name: Cheap battalion, kind: package, level: battalion, contents: "company: 3; battalion-hq: 1", discount: 10}
    price_changes: [{item: tank, first: September 1941, green: 90}]
  start: July 1941
  turns:
    - orders:
        red:
          - buy-units: {item: old, sector: s1}
          - buy-units: {item: new, sector: s1}
            rejected: {item: the tech date is August 1941}
          - buy-units: {item: tank, sector: s1}
            cost: {points: 100}
          - buy-units: {item: battalion, sector: s1}
            cost: {points: 900}
          - buy-units: {item: cheap, sector: s1}
            cost: {points: 846}
          - buy-units: {item: old, experience: conscript, sector: s1}
            status: refused
            reason: sold only as green
    - stage: movement
    - orders:
        red:
          - buy-units: {item: old, sector: s1}
            rejected: {item: the tech date is October 1941}
          - buy-units: {item: new, sector: s1}
          - buy-units: {item: tank, sector: s1}
            cost: {points: 90}

- name: shopping-list
  rules: [treasury, aircraft-price, spy-purchase, transport-prices, spotter-replacement]
  base: island-market
  working: 864 + 336 = 1,200. 1,200 - 240 - 250 - 220 = 490, below 500. 490 - 200 - 15.
  position:
    treasury: {red: 864}
    items: {battalion: {green: 500}}
    units:
      guns: {nation: red, place: s2, equipment: "howitzers: 1", spotters: 2}
  turns:
    - orders:
        red:
          - buy-aircraft: {strike: stuka, airfield: s1}
            cost: {points: 240}
          - buy-spy: {code_name: Heron, rank: veteran, sector: s1}
            cost: {points: 250}
          - buy-aircraft: {kind: transport, airfield: s1}
            cost: {points: 200}
          - buy-gliders: {count: 2, airfield: s1}
            cost: {points: 20}
          - buy-units: {item: battalion, sector: s1}
            status: refused
            rule: treasury
            reason: "500 needed, 490 left"
          - buy-boats: {kind: infantry, port: s11}
            cost: {points: 200}
          - buy-spotter: {battery: guns}
            cost: {points: 15}
          - buy-spotter: {battery: guns}
            status: refused
            reason: "the most it may have, 3"
      tables:
        treasury: {red: 275}
        planes: []
        units: {guns: {spotters: 2}}
    - stage: movement
      tables:
        purchases: []
        planes:
          - {name: Combat plane 1, strike: stuka, place: s1}
          - {name: Transport plane 2, kind: transport}
        pilots:
          - {name: Pilot 1, experience: green, plane: 1-red-1}
          - {name: Pilot 2, experience: green, plane: 1-red-3}
        gliders: {red s1: 2}
        boats: [{kind: infantry, place: s11}]
        spies: [{name: Heron, rank: veteran, place: s1}]
        units: {guns: {spotters: 3}}
      not_told: {blue: [Heron, Stuka]}

- name: a-line-is-paid-whole-or-not-at-all
  rules: [treasury, spotter-replacement]
  base: island
  position:
    units:
      guns: {nation: red, place: s2, equipment: "howitzers: 1", spotters: 1}
      full: {nation: red, place: s2, equipment: "howitzers: 1", spotters: 3}
  turns:
    - orders:
        red:
          - buy-units: {item: platoon, count: 4, sector: s1}
            status: refused
            reason: That would pay for 3
          - buy-spotter: {battery: guns, radio: yes}
            cost: {points: 20}
          - buy-spotter: {battery: full}
            rejected: {battery: has all its 3 spotters}
    - stage: movement
      tables:
        units: {guns: {spotters: 2, radios: 1}}

- name: planes-need-room-and-a-veteran-takes-one-over
  rules: [aircraft-price, purchase-arrival]
  base: island-market
  working: The built field holds 4 and has 1, so 3 more cost 450.
  position:
    airfields: [{nation: red, place: s2, capacity: 4}]
    planes: {old: {nation: red, name: Hawk, place: s2}}
    pilots:
      ace: {nation: red, name: Ace, experience: veteran}
      busy: {nation: red, name: Busy, plane: old}
  turns:
    - orders:
        red:
          - buy-aircraft: {count: 5, airfield: s2, pilot: ace}
            status: partly done
            rule: airfield-capacity
            cost: {points: 450}
          - buy-aircraft: {airfield: s2}
            status: refused
          - buy-aircraft: {airfield: s1, pilot: ace}
            status: refused
            reason: already gives that pilot
          - buy-aircraft: {airfield: s3, pilot: busy}
            rejected: {airfield: no airfield, pilot: has no plane}
          - buy-aircraft: {kind: transport, strike: stuka, airfield: s1}
            rejected: {strike: Only a combat plane}
          - add-strike-package: {plane: old, strike: stuka}
            cost: {points: 90}
          - add-strike-package: {plane: old, strike: stuka}
            status: refused
      tables:
        planes: {old: {strike: ""}}
    - stage: movement
      tables:
        planes: {old: {strike: stuka}, 1-red-1-3: {place: s2}}
        pilots: {ace: {plane: 1-red-1}, 1-red-1: {plane: ""}, 1-red-1-2: {plane: 1-red-1-2}}

- name: militia-in-a-town
  rules: [militia-purchase, purchase-arrival]
  base: island-market
  working: 180 / 2 = 90 each. A town takes 2 companies.
  position:
    sectors:
      s3: {terrain: town}
      s8: {number: 8, terrain: village, nation: red}
    links: {s6 s8: {}}
  start: September 1941
  turns:
    - orders:
        red:
          - raise-militia: {item: militia-company, count: 3, sector: s3}
            status: partly done
            reason: Cut to 2
            cost: {points: 180}
          - raise-militia: {item: militia-company, sector: s8}
            status: refused
            reason: cut off
      tables: {units: []}
    - stage: movement
      tables:
        units:
          - {place: s3, service: militia, experience: conscript, paid: 90}
          - {place: s3, service: militia, experience: conscript, paid: 90}
    - orders:
        red:
          - raise-militia: {item: militia-squad, sector: s3}
            status: refused
            reason: room for 0 more militia squads

- name: militia-has-its-own-list-and-caps
  rules: [militia-purchase]
  base: island-market
  working: A capital takes 3 companies and a port 1. A machine gun is 13 / 2, rounded up.
  turns:
    - orders:
        red:
          - raise-militia: {item: militia-company, count: 4, sector: s1}
            status: partly done
            cost: {points: 270}
          - raise-militia: {item: militia-company, sector: s11}
          - raise-militia: {item: militia-company, sector: s11}
            status: refused
          - raise-militia: {item: militia-gunner, count: 10, sector: s11}
            status: partly done
            cost: {points: 63}
          - raise-militia: {item: company, sector: s2}
            rejected: {item: not on the militia list}
          - buy-units: {item: militia-company, sector: s1}
            rejected: {item: is militia}

- name: where-units-may-arrive
  rules: [purchase-arrival]
  base: island-market
  position:
    treasury: {grey: 1000}
    sectors:
      s3: {terrain: village}
      s22: {number: 22, terrain: village, nation: grey}
    links: {s21 s22: {}}
  turns:
    - orders:
        red:
          - buy-units: {item: battalion, sector: s12, commander: north}
          - buy-units: {item: truck, sector: s12}
            status: refused
            reason: Mechanised units cannot arrive at a base
          - buy-units: {item: company, sector: s3}
            rejected: {sector: Units arrive at a port or a capital}
        grey:
          - buy-units: {item: truck, sector: s22}
      tables: {forces: []}
    - stage: movement
      news: {red: ["Arrived at Military base 12: 1 × Rifle battalion"]}
      not_told: {blue: [Rifle battalion]}
      tables:
        forces:
          - {nation: red, place: s12, commander: north}
          - {nation: grey, place: s22}

- name: arrival-at-a-besieged-port
  rules: [purchase-arrival, super-heavy-limit]
  base: island-market
  working: >-
    Port 10 is 1 link from the base, 3 from port 33 and 5 from the capital. Tanks cannot arrive at a
    base. Blue's platoon is too small to take the port, and contests it.
  position:
    sectors:
      s10: {number: 10, terrain: port, nation: red, coast: yes}
      s31: {number: 31, terrain: base, nation: red}
      s32: {number: 32, terrain: steppe, nation: red}
      s33: {number: 33, terrain: port, nation: red, coast: yes}
      s34: {number: 34, terrain: steppe, nation: blue}
    links: {s10 s31: {}, s31 s32: {}, s32 s33: {}, s33 s2: {}, s10 s34: {}, s34 s6: {}}
    units: {raiders: {nation: blue, place: s34, equipment: "platoon: 1"}}
  start: March 1943
  turns:
    - orders:
        red:
          - buy-units: {item: king-tiger, sector: s10}
            cost: {points: 300}
          - buy-units: {item: jagdtiger, sector: s10}
            status: refused
            rule: super-heavy-limit
    - stage: movement
      orders:
        blue:
          - move: {force: raiders, path: [s10]}
      news: {red: ["Arrived at Port 33, since Port 10 cannot take it"]}
      tables:
        units: {22-red-1: {place: s33, equipment: "king-tiger: 1"}}
    - orders:
        red:
          - buy-units: {item: jagdtiger, count: 2, sector: s10}
            status: partly done
            cost: {points: 330}
            warnings: [still besieged]

- name: with-no-site-a-purchase-waits
  rules: [purchase-arrival]
  base: island-market
  working: The only port is lost before the boat comes, and won back a turn later.
  turns:
    - orders:
        red:
          - buy-boats: {kind: vehicle, port: s11}
    - stage: movement
      corrections:
        sectors: {s11: {nation: blue}}
      news: {red: [must wait]}
      tables:
        boats: []
        purchases: [{due: August 1941}]
    - corrections:
        sectors: {s11: {nation: red}}
    - stage: movement
      tables:
        boats: [{nation: red, place: s11}]

- name: a-retired-unit-pays-next-turn
  rules: [retire-unit, treasury]
  base: island
  working: 400 / 3, rounded down.
  position:
    sectors: {s8: {number: 8, terrain: village, nation: red}}
    links: {s6 s8: {}}
    units:
      rifles: {nation: red, place: s3, equipment: "company: 1", paid: 400}
      pocket: {nation: red, place: s8, equipment: "company: 1"}
  start: October 1941
  turns:
    - orders:
        red:
          - retire-units: {units: [rifles]}
            notes: [133 points can be spent in November 1941]
          - retire-units: {units: [pocket]}
            status: refused
            reason: cut off
          - buy-units: {item: platoon, count: 4, sector: s1}
            status: refused
      tables:
        units: [{place: s8}]
        treasury: {red: 336}
    - stage: movement
      entries: {retire-unit: {treasury: {red: 133}}}

- name: commandos-come-from-veterans
  rules: [commando-creation]
  base: island
  working: A veteran platoon is 133 points, and two machine guns 56. A third would make 217.
  position:
    sectors: {s8: {number: 8, terrain: village, nation: red}}
    links: {s6 s8: {}}
    units:
      old-hands: {nation: red, place: s3, experience: veteran, equipment: "company: 1"}
      gunners: {nation: red, place: s2, experience: crack, equipment: "machine-gun: 2"}
      third: {nation: red, place: s2, experience: elite, equipment: "machine-gun: 1"}
      rifles: {nation: red, place: s3, experience: regular, equipment: "squad: 1"}
      tank: {nation: red, place: s3, experience: veteran, equipment: "light-tank: 1"}
      pocket: {nation: red, place: s8, experience: veteran, equipment: "squad: 1"}
  turns:
    - orders:
        red:
          - make-commandos: {units: [old-hands]}
            status: refused
            reason: "420 needed, 200 left"
          - make-commandos: {units: [pocket]}
            status: refused
            reason: cut off
          - make-commandos: {units: [tank]}
            status: refused
            reason: not armour
          - make-commandos: {units: [rifles]}
            rejected: {units: "veteran, crack or elite"}
          - make-commandos: {units: [old-hands], part: {squad: 10}}
            rejected: {part: has 9}
          - make-commandos: {units: [old-hands], part: {squad: 3, platoon-hq: 1}}
          - make-commandos: {units: [gunners]}
            notes: [leaves 11]
          - make-commandos: {units: [third]}
            status: refused
      tables:
        units:
          old-hands: {service: "", equipment: "squad: 6; platoon-hq: 2; company-hq: 1"}
          1-red-r7: {service: commando, force: 1-red-4, equipment: "squad: 3; platoon-hq: 1"}
          gunners: {service: commando, force: 1-red-5}
    - stage: movement
    - orders:
        red:
          - make-commandos: {units: [third]}

- name: crews-change-places
  rules: [crew-transfer]
  base: island
  position:
    sectors: {s8: {number: 8, terrain: village, nation: red}}
    links: {s6 s8: {}}
    units:
      drivers: {nation: red, place: s3, experience: veteran, equipment: "truck: 2"}
      tanks: {nation: red, place: s1, equipment: "heavy-tank: 5"}
      guns: {nation: red, place: s1, experience: regular, equipment: "gun: 4"}
      battery: {nation: red, place: s2, equipment: "howitzers: 1"}
      gunners: {nation: red, place: s1, experience: veteran, equipment: "machine-gun: 2"}
      pocket: {nation: red, place: s8, experience: elite, equipment: "tank: 1"}
  turns:
    - orders:
        red:
          - transfer-crews: {source: guns, target: tanks}
            status: refused
            reason: gun crews only guns
          - transfer-crews: {source: gunners, target: guns}
            rejected: {source: does not count as a gun}
          - transfer-crews: {source: pocket, target: tanks}
            status: refused
            reason: cut off
          - transfer-crews: {source: drivers, target: tanks, crews: 3}
            status: refused
            reason: only 2
          - transfer-crews: {source: drivers, target: tanks}
          - transfer-crews: {source: guns, target: battery, crews: 2}
            status: refused
            reason: move together
          - transfer-crews: {source: guns, target: battery}
      tables:
        units:
          drivers: {experience: green, place: s3}
          tanks: {experience: green, equipment: "heavy-tank: 3"}
          1-red-r7: {experience: veteran, equipment: "heavy-tank: 2", place: s1}
          guns: {experience: green}
          battery: {experience: regular}

- name: a-spotter-for-a-lost-battery-is-returned
  rules: [spotter-replacement, purchase-arrival]
  base: island
  position:
    units: {guns: {nation: red, place: s2, equipment: "howitzers: 1", spotters: 1}}
  turns:
    - orders:
        red:
          - buy-spotter: {battery: guns}
          - retire-units: {units: [guns]}
    - stage: movement
      entries: {purchase-arrival: {treasury: {red: 15}}}

- name: a-dock-lets-militia-be-raised
  rules: [militia-purchase]
  base: island-market
  position:
    sectors: {s8: {number: 8, terrain: village, nation: red, coast: yes}}
    links: {s6 s8: {}}
    docks: [{nation: red, place: s8}]
  turns:
    - orders:
        red:
          - raise-militia: {item: militia-company, sector: s8}
    - stage: movement
      tables: {units: [{place: s8, service: militia}]}

- name: retired-and-wounded-credits
  rules: [retire-unit, wounded-return, treasury]
  base: island
  working: >-
    400 / 3, rounded down, for turn 6. Five squads of 9 are 45 men, and 45 x 2/3 x 1 comes in turn 7.
  position:
    items: {squad: {men: 9}}
    units:
      old: {nation: red, place: s1, equipment: "company: 1", paid: 400}
      attackers: {nation: red, place: s3, equipment: "company: 2", code: R7}
      garrison: {nation: blue, place: s4, equipment: "company: 1"}
  start: October 1941
  turns:
    - orders:
        red:
          - retire-units: {units: [old]}
    - stage: movement
      orders:
        red:
          - move: {force: attackers, path: [s4]}
    - stage: battles
      results:
        s4:
          table: "Code, Equipment, Lost\nR7, Rifle squad, 5"
          verdict: {winner: attacker}
      news: {red: [30 men are wounded and 15 dead]}
      entries: {retire-unit: {treasury: {red: 133}}}
      tables:
        treasury: {red: 469}
        deliveries: [{nation: red, amount: 30, due: December 1941}]
    - date: November 1941
    - stage: movement
      entries: {wounded-return: {treasury: {red: 30}}}
