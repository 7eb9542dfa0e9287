# A British army at Imbros, and the shores of the book's examples.
base: seaways
position:
  units:
    mef: {name: MEF, nation: britain, arm: hq, size: army, place: imbros}
    d29: {name: 29th, nation: britain, full: 6, place: imbros}
    d42: {name: 42nd, nation: britain, full: 6, place: imbros}
    d52: {name: 52nd, nation: britain, full: 6, place: imbros}
  supply: {britain imbros: 10}
  amphibious_lift: {britain: 13}
  straits: {dardanelles: {name: the Dardanelles, holder: ottoman-empire}}
  coastal_hexes:
    h3810: {name: 7-6 3810, ground: clear, shoreline: sea}
    h3710: {name: 7-6 3710, ground: broken, shoreline: sea}
    h3711: {name: 7-6 3711, ground: broken, shoreline: sea}
    h3712: {name: 7-6 3712, ground: broken, shoreline: sea}
    h3713: {name: 7-6 3713, ground: clear, shoreline: sea}
    h3714: {name: 7-6 3714, ground: clear, shoreline: sea}
    h4418: {name: 7-6 4418, ground: clear, shoreline: sea}
    h2413: {name: 7-6 2413, ground: other, shoreline: hexside}
    h4009: {name: 7-6 4009, ground: clear, shoreline: scrap}
    h4010: {name: 7-6 4010, ground: clear, shoreline: sea, strait: dardanelles}
