# Sectors 1 to 16 lie in a line. Red holds 1 to 6, with airfields at its capital in 1 and a built one
# in 2, and bases in 15 and 16. Blue holds 7 to 14, with its capital in 12. Sector 4 is woods, 5 and 8
# are farms, and the rest steppe. Red's port 40 joins 1, and beach 99 and coast 100 (Blue) join 7.
base: island-kit
position:
  items:
    stuka: {name: Stuka, kind: strike, regular: 90}
    light-battery: {name: 75 mm battery, kind: battery, calibre: 75, kilometres: 9, pieces: 4, men: 24, load: 4, green: 40}
    long-battery: {name: 150 mm battery, kind: battery, calibre: 150, kilometres: 13, pieces: 4, men: 24, load: 4, green: 60}
    short-battery: {name: 81 mm battery, kind: battery, mortar: yes, calibre: 81, kilometres: 3, pieces: 6, on_map: mortar-halftrack, men: 24, load: 3, green: 120}
    mortar-halftrack: {name: SPW 251/2, kind: halftrack, tons: 8, speed: 30, men: 4, green: 70}
  sectors:
    s1: {number: 1, terrain: capital, nation: red}
    s2: {number: 2, terrain: steppe, nation: red}
    s3: {number: 3, terrain: steppe, nation: red}
    s4: {number: 4, terrain: woods, nation: red}
    s5: {number: 5, terrain: farm, nation: red}
    s6: {number: 6, terrain: steppe, nation: red}
    s7: {number: 7, terrain: steppe, nation: blue}
    s8: {number: 8, terrain: farm, nation: blue}
    s9: {number: 9, terrain: steppe, nation: blue}
    s10: {number: 10, terrain: steppe, nation: blue}
    s11: {number: 11, terrain: steppe, nation: blue}
    s12: {number: 12, terrain: capital, nation: blue}
    s13: {number: 13, terrain: steppe, nation: blue}
    s14: {number: 14, terrain: steppe, nation: blue}
    s15: {number: 15, terrain: base, nation: red}
    s16: {number: 16, terrain: base, nation: red}
    s40: {number: 40, terrain: port, nation: red, coast: yes}
    s99: {number: 99, terrain: steppe, nation: blue, coast: yes, beach: yes}
    s100: {number: 100, terrain: steppe, nation: blue, coast: yes}
  links:
    s1 s2: {}
    s2 s3: {}
    s3 s4: {}
    s4 s5: {}
    s5 s6: {}
    s6 s7: {}
    s7 s8: {}
    s8 s9: {}
    s9 s10: {}
    s10 s11: {}
    s11 s12: {}
    s12 s13: {}
    s13 s14: {}
    s14 s15: {}
    s15 s16: {}
    s1 s40: {}
    s7 s99: {}
    s7 s100: {}
  airfields:
    red s2: {capacity: 4}
  planes:
    a1: {nation: red, name: Stuka 1, place: s1, strike: stuka}
    a2: {nation: red, name: Stuka 2, place: s1, strike: stuka}
    f1: {nation: red, name: Fighter 1, place: s1}
    f2: {nation: red, name: Fighter 2, place: s1}
    t1: {nation: red, name: Transport 1, kind: transport, place: s1}
    t2: {nation: red, name: Transport 2, kind: transport, place: s1}
    b1: {nation: blue, name: Yak 1, place: s12}
    b2: {nation: blue, name: Yak 2, place: s12}
  pilots:
    adler: {nation: red, name: Adler, plane: a1}
    brandt: {nation: red, name: Brandt, plane: a2, experience: veteran}
    claes: {nation: red, name: Claes, plane: f1}
    dorn: {nation: red, name: Dorn, plane: f2, experience: regular}
    ebert: {nation: red, name: Ebert, plane: t1}
    falk: {nation: red, name: Falk, plane: t2}
    orlov: {nation: blue, name: Orlov, plane: b1}
    popov: {nation: blue, name: Popov, plane: b2}
  boats:
    barge: {nation: red, name: Barge, kind: vehicle, place: s40}
    ferry: {nation: red, name: Ferry, kind: infantry, place: s40}
