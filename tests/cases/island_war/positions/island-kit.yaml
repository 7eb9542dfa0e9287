# Three nations and a short price list that all may buy from, with no map. The figures are made up
# to be easy. A green platoon costs 95, a company 300 (its HQ included) and a battalion 900.
ruleset: island_war
position:
  nations:
    red: {name: Red, kit: German}
    blue: {name: Blue, kit: Soviet}
    grey: {name: Grey, kit: Romanian, minor: yes, neutral: yes}
  wars:
    red blue: {began: June 1941}
  items:
    squad: {name: Rifle squad, kind: squad, men: 10, load: 1, conscript: 20, green: 25, regular: 30, veteran: 35}
    pioneer-squad: {name: Pioneer squad, kind: squad, pioneer: yes, men: 10, load: 1, conscript: 26, green: 32, regular: 38, veteran: 44}
    platoon-hq: {name: Platoon HQ, kind: hq, level: platoon, men: 4, load: 1, conscript: 16, green: 20, regular: 24, veteran: 28}
    company-hq: {name: Company HQ, kind: hq, level: company, men: 6, conscript: 12, green: 15, regular: 18, veteran: 21}
    battalion-hq: {name: Battalion HQ, kind: hq, level: battalion, men: 8, conscript: 32, green: 40, regular: 48, veteran: 56}
    platoon: {name: Rifle platoon, kind: package, level: platoon, contents: "squad: 3; platoon-hq: 1"}
    company: {name: Rifle company, kind: package, level: company, contents: "platoon: 3; company-hq: 1"}
    battalion: {name: Rifle battalion, kind: package, level: battalion, contents: "company: 3; battalion-hq: 1", conscript: 720, green: 900, regular: 1080, veteran: 1260}
    pioneer-platoon: {name: Pioneer platoon, kind: package, level: platoon, contents: "pioneer-squad: 3; platoon-hq: 1"}
    pioneer-company: {name: Pioneer company, kind: package, level: company, contents: "pioneer-platoon: 3; company-hq: 1"}
    machine-gun: {name: Machine gun, kind: machine-gun, men: 4, load: 0.5, conscript: 16, green: 20, regular: 24, veteran: 28}
    sharpshooter: {name: Sharpshooter, kind: sharpshooter, men: 1, conscript: 16, green: 20, regular: 24, veteran: 28}
    gun: {name: 75 mm gun, kind: gun, calibre: 75, tons: 1, men: 6, load: 1, conscript: 40, green: 50, regular: 60, veteran: 70}
    heavy-gun: {name: 88 mm gun, kind: gun, calibre: 88, tons: 5, men: 8, load: 1, conscript: 80, green: 100, regular: 120, veteran: 140}
    howitzers: {name: 105 mm battery, kind: battery, calibre: 105, kilometres: 10, pieces: 4, tons: 2, men: 24, load: 4, conscript: 40, green: 50, regular: 60, veteran: 70}
    mortars: {name: 120 mm mortar battery, kind: battery, mortar: yes, calibre: 120, kilometres: 6, pieces: 4, men: 20, load: 2, conscript: 40, green: 50, regular: 60, veteran: 70}
    light-tank: {name: Light tank, kind: tank, tons: 10, speed: 35, men: 3, captors: [red, blue], conscript: 40, green: 50, regular: 60, veteran: 70}
    tank: {name: Medium tank, kind: tank, tons: 30, speed: 25, men: 5, captors: [red, blue], conscript: 80, green: 100, regular: 120, veteran: 140}
    heavy-tank: {name: Heavy tank, kind: tank, tons: 45, speed: 20, men: 5, conscript: 160, green: 200, regular: 240, veteran: 280}
    halftrack: {name: Halftrack, kind: halftrack, tons: 8, speed: 30, men: 2, carries: 1, conscript: 60, green: 70, regular: 80, veteran: 90}
    truck: {name: Truck, kind: truck, tons: 3, speed: 35, men: 1, carries: 1, captors: [red, blue], conscript: 8, green: 10, regular: 12, veteran: 14}
