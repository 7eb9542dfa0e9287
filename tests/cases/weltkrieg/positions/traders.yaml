# Sweden spares 13 iron, and has a railway to Russia. Italy is with the Entente.
base: europe
position:
  nations:
    italy: {side: entente, neutral: no}
  sites:
    brest: {name: Brest, nation: france, home: france}
  railways:
    moscow stockholm: {cut: no}
    brest paris: {cut: no}
  ports:
    london: {printed: 4}
    brest: {waters: dover, printed: 4}
    rome: {waters: lion, printed: 3}
  resource_centres:
    stockholm iron: {output: 15}
  factories:
    bofors: {name: Bofors, nation: sweden, place: stockholm, kind: weaponry}
    motala: {name: Motala, nation: sweden, place: stockholm, kind: supply}
