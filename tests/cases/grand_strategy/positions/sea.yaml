# The small position with a made-up sea: zones A to F, where A-B-C-D and F-E-C touch, and a strait
# leads from D to G. Kiel is on A, Bremen on B, Brest on F and Rome on G. Germany and France are
# at war.
base: small
position:
  theatres: {north: {name: North}, west: {name: West}}
  sea_zones:
    a: {name: Zone A}
    b: {name: Zone B}
    c: {name: Zone C}
    d: {name: Zone D}
    e: {name: Zone E}
    f: {name: Zone F}
    g: {name: Zone G}
  sea_lanes: {a b: {}, b c: {}, c d: {}, f e: {}, e c: {}, d g: {strait: The Narrows}}
  cities:
    kiel: {zone: a, port: 4000, theatre: north}
    bremen: {name: Bremen, nation: germany, region: germany, population: 0, income: 0, spending_cap: 0, zone: b, port: 2000, theatre: north}
    brest: {name: Brest, nation: france, region: france, population: 0, income: 0, spending_cap: 0, zone: f, port: 4000, theatre: west}
    rome: {zone: g, port: 4000}
  wars: {germany france: {began: April 1939}}
  equipment:
    heavy: {name: Heavy assault shipping, category: heavy-assault, common: yes}
    mortar: {name: 82mm mortar, category: mortar, calibre: 82, listed_cost: 5}
    howitzer: {name: 210mm howitzer, category: artillery, calibre: 210, listed_cost: 50}
    loire: {name: Loire, category: naval-fighter, origin: france, engines: 1, listed_cost: 20}
  designs: {france loire: {}}
