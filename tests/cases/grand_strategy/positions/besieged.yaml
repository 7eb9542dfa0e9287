# The front, with a port and a full yard at Lille, and 100 French engineer squads there.
base: front
position:
  cities: {lille: {port: 2000, shipyard: 7500}}
  equipment:
    sappers: {name: Engineer squad, category: engineers, common: yes, defence: 4, specials: engineering}
  units:
    genie: {nation: france, name: Génie, code: F2, place: lille, committed: yes, icon: engineers, size: regiment, equipment: "sappers: 100"}
  supply: {france paris: 10000}
  stocks: {france lille shipping: 400}
  hulls:
    a: {nation: france, name: Richelieu, kind: battle, size: 1, place: lille, due: May 1940}
    b: {nation: france, name: Jean Bart, kind: battle, size: 1, place: lille, due: May 1940}
    c: {nation: france, name: Joffre, kind: carrier, size: 1, place: lille, due: June 1939}
