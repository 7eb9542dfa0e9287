# One site or a few for each nation, joined by rail. Nothing in it produces or eats.
base: powers
position:
  sites:
    berlin: {name: Berlin, nation: germany, home: germany}
    essen: {name: Essen, nation: germany, home: germany}
    metz: {name: Metz, nation: germany, home: germany}
    vienna: {name: Vienna, nation: austria-hungary, home: austria-hungary}
    lemberg: {name: Lemberg, nation: austria-hungary, home: austria-hungary}
    paris: {name: Paris, nation: france, home: france, landmarks: [paris]}
    lille: {name: Lille, nation: france, home: france}
    marseille: {name: Marseille, nation: france, home: france}
    london: {name: London, nation: britain, home: britain}
    brussels: {name: Brussels, nation: belgium, home: belgium}
    warsaw: {name: Warsaw, nation: russia, home: russia}
    moscow: {name: Moscow, nation: russia, home: russia}
    belgrade: {name: Belgrade, nation: serbia, home: serbia, landmarks: [belgrade]}
    nish: {name: Nish, nation: serbia, home: serbia}
    sofia: {name: Sofia, nation: bulgaria, home: bulgaria}
    bucharest: {name: Bucharest, nation: romania, home: romania}
    istanbul: {name: Istanbul, nation: ottoman-empire, home: ottoman-empire, landmarks: [istanbul]}
    salonika: {name: Salonika, nation: greece, home: greece, landmarks: [salonika]}
    athens: {name: Athens, nation: greece, home: greece, landmarks: [athens]}
    rome: {name: Rome, nation: italy, home: italy}
    amsterdam: {name: Amsterdam, nation: netherlands, home: netherlands}
    bern: {name: Bern, nation: switzerland, home: switzerland}
    stockholm: {name: Stockholm, nation: sweden, home: sweden}
  railways:
    berlin essen: {cut: no}
    essen metz: {cut: no}
    berlin vienna: {cut: no}
    vienna lemberg: {cut: no}
    berlin warsaw: {cut: no}
    warsaw moscow: {cut: no}
    lemberg warsaw: {cut: no}
    essen brussels: {cut: no}
    essen amsterdam: {cut: no}
    brussels lille: {cut: no}
    lille paris: {cut: no}
    metz paris: {cut: no}
    paris marseille: {cut: no}
    marseille rome: {cut: no}
    metz bern: {cut: no}
    bern rome: {cut: no}
    vienna belgrade: {cut: no}
    belgrade nish: {cut: no}
    nish sofia: {cut: no}
    nish salonika: {cut: no}
    salonika athens: {cut: no}
    sofia istanbul: {cut: no}
    lemberg bucharest: {cut: no}
    bucharest sofia: {cut: no}
    bucharest moscow: {cut: no}
  display_hexes:
    dover: {name: Dover, sea: channel}
    lion: {name: Gulf of Lion, sea: mediterranean}
    aegean: {name: Aegean, sea: aegean}
    new-york: {name: New York, sea: atlantic, americas: yes}
  passages:
    dover lion: {hexes: 24}
    lion aegean: {hexes: 14}
    dover new-york: {hexes: 40}
  ports:
    london: {waters: dover, printed: 5}
    marseille: {waters: lion, printed: 4}
    salonika: {waters: aegean, printed: 3}
