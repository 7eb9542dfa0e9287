# Two fleets that open the month in zone C. The German came from B, and the French from E.
base: sea
position:
  naval_groups:
    de: {nation: germany, name: Hochsee, kind: battle, place: kiel, zone: c, amount: 6}
    fr: {nation: france, name: Ponant, kind: battle, place: brest, zone: c, amount: 4}
  task_forces:
    blue: {nation: germany, name: Blue, home: kiel, zone: c, from_zone: b, groups: de}
    red: {nation: france, name: Red, home: brest, zone: c, from_zone: e, groups: fr}
