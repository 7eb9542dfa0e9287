# The base `island` with a longer price list, whose figures are made up to be easy. Red and Blue
# have 9,664 saved, so with turn 1's income each has 10,000 to spend. Red has two posts.
base: island
position:
  treasury: {red: 9664, blue: 9664}
  commanders:
    north: {nation: red, name: North}
    south: {nation: red, name: South}
  items:
    para-squad: {name: Parachute squad, kind: squad, airborne: yes, men: 10, load: 1, regular: 35}
    para-company: {name: Parachute company, kind: package, level: company, contents: "para-squad: 9; platoon-hq: 3; company-hq: 1", regular: 400}
    militia-squad: {name: Militia squad, kind: squad, militia: yes, men: 8, load: 1, conscript: 15}
    militia-gunner: {name: Militia machine gun, kind: machine-gun, militia: yes, men: 4, conscript: 13}
    militia-company: {name: Militia company, kind: package, level: company, contents: "militia-squad: 9; platoon-hq: 3; company-hq: 1", conscript: 180}
    king-tiger: {name: King Tiger, kit: German, kind: tank, tons: 68, speed: 20, super_heavy: yes, first: June 1944, green: 300}
    jagdtiger: {name: Jagdtiger, kit: German, kind: tank, tons: 70, speed: 20, super_heavy: yes, first: October 1944, green: 330}
    stuka: {name: Stuka, kit: German, kind: strike, conscript: 60, green: 75, regular: 90, veteran: 105}
    trench: {name: Trench, kind: fortification, regular: 10}
    wire: {name: Wire, kind: fortification, regular: 5}
    trp: {name: Target reference point, kind: trp, regular: 10}
