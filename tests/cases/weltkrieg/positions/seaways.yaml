# Ports from Glasgow to Basra, with the two display distances that the book gives. No units.
base: powers
position:
  nations:
    ottoman-empire: {side: central, neutral: no}
    italy: {side: entente, neutral: no}
  sites:
    glasgow: {name: Glasgow, nation: britain, home: britain}
    london: {name: London, nation: britain, home: britain}
    southampton: {name: Southampton, nation: britain, home: britain}
    suez: {name: Suez, nation: britain, home: britain}
    basra: {name: Basra, nation: britain, home: britain}
    imbros: {name: Imbros, nation: britain, home: britain, hex: 7-6 3315}
    havre: {name: Le Havre, nation: france, home: france}
    paris: {name: Paris, nation: france, home: france}
    marseille: {name: Marseille, nation: france, home: france}
    genoa: {name: Genoa, nation: italy, home: italy}
    livorno: {name: Livorno, nation: italy, home: italy}
    venice: {name: Venice, nation: italy, home: italy}
    ancona: {name: Ancona, nation: italy, home: italy}
    salonika: {name: Salonika, nation: britain, home: greece}
    helles: {name: Helles, nation: ottoman-empire, home: ottoman-empire}
    maidos: {name: Maidos, nation: ottoman-empire, home: ottoman-empire}
    samsun: {name: Samsun, nation: ottoman-empire, home: ottoman-empire}
    trebizond: {name: Trebizond, nation: ottoman-empire, home: ottoman-empire}
    odessa: {name: Odessa, nation: russia, home: russia}
    kiel: {name: Kiel, nation: germany, home: germany}
    danzig: {name: Danzig, nation: germany, home: germany}
    emden: {name: Emden, nation: germany, home: germany}
  railways:
    glasgow london: {cut: no}
    london southampton: {cut: no}
    havre paris: {cut: no}
    paris marseille: {cut: no}
    marseille genoa: {cut: no}
    genoa livorno: {cut: no}
    kiel danzig: {cut: no}
  factories:
    renault: {name: Renault, nation: france, place: paris, kind: weaponry}
  display_hexes:
    clyde: {name: Clyde, sea: atlantic}
    solent: {name: Solent, sea: channel}
    seine: {name: Seine, sea: channel}
    liguria: {name: Liguria, sea: mediterranean}
    adriatic: {name: Upper Adriatic, sea: adriatic}
    aegean: {name: Aegean, sea: aegean}
    nile: {name: Nile, sea: mediterranean}
    gulf: {name: Shatt al-Arab, sea: persian-gulf}
    narrows: {name: Narrows, sea: straits}
    pontus: {name: Pontus, sea: black-sea}
    dniester: {name: Dniester, sea: black-sea}
    baltic: {name: Baltic, sea: baltic}
    bight: {name: Bight, sea: north-sea}
  passages:
    clyde solent: {hexes: 5}
    solent seine: {hexes: 2}
    solent liguria: {hexes: 24}
    liguria adriatic: {hexes: 12}
    liguria aegean: {hexes: 16}
    aegean nile: {hexes: 8}
    nile gulf: {hexes: 60}
    aegean narrows: {hexes: 1}
    narrows pontus: {hexes: 6}
    pontus dniester: {hexes: 5}
    baltic bight: {hexes: 6}
    bight solent: {hexes: 6}
  ports:
    glasgow: {waters: clyde, printed: 4}
    southampton: {waters: solent, printed: 3}
    havre: {waters: seine, printed: 3}
    marseille: {waters: liguria, printed: 4}
    genoa: {waters: liguria, printed: 2}
    livorno: {waters: liguria, printed: 2}
    venice: {waters: adriatic, printed: 3}
    ancona: {waters: adriatic, printed: 2}
    salonika: {waters: aegean, printed: 3}
    imbros: {waters: aegean, printed: 2}
    suez: {waters: nile, printed: 3}
    basra: {waters: gulf, printed: 1}
    maidos: {waters: narrows, printed: 4}
    samsun: {waters: pontus, printed: 2}
    trebizond: {waters: pontus, printed: 2}
    odessa: {waters: dniester, printed: 3}
    kiel: {waters: baltic, printed: 4}
    danzig: {waters: baltic, printed: 3}
    emden: {waters: bight, printed: 3}
