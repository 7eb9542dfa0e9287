# Germany has two regiments of 100 engineer squads at Kiel, one of 25, and 200 rail repair teams.
# Kiel's port unloads 2,000 a day. The GM has entered 20 supply for Kiel and for the hexes that the
# cases build in, and hexes 1,1 to 5,1 are known to be open ground.
base: small
position:
  theatres: {west: {name: West}, south: {name: South}}
  cities:
    berlin: {theatre: west, port: 0}
    kiel: {theatre: west, port: 2000}
    paris: {theatre: west}
    lille: {theatre: west}
    rome: {theatre: south}
  equipment:
    sappers: {name: Engineer squad, category: engineers, common: yes, defence: 4, specials: engineering}
    platelayers: {name: Rail repair team, category: engineers, common: yes, defence: 2, specials: rail-repair}
  units:
    first: {nation: germany, name: 1st Pioneers, place: kiel, icon: engineers, size: regiment, equipment: "sappers: 100"}
    second: {nation: germany, name: 2nd Pioneers, place: kiel, icon: engineers, size: regiment, equipment: "sappers: 100"}
    divers: {nation: germany, name: Divers, place: kiel, icon: engineers, size: battalion, equipment: "sappers: 25"}
    railway: {nation: germany, name: Railway Troops, place: berlin, icon: engineers, size: regiment, equipment: "platelayers: 200"}
  supply: {germany berlin: 10000, germany kiel: 10000, france lille: 10000}
  hex_surveys:
    germany 1,1: {}
    germany 2,1: {}
    germany 3,1: {}
    germany 4,1: {}
    germany 5,1: {}
  hex_supply:
    - {nation: germany, hex: "1,1", level: 20}
    - {nation: germany, hex: "2,1", level: 20}
    - {nation: germany, hex: "3,1", level: 20}
    - {nation: germany, hex: "4,1", level: 20}
    - {nation: germany, hex: "5,1", level: 20}
    - {nation: germany, hex: "41,17", level: 20}
    - {nation: germany, hex: "42,17", level: 20}
    - {nation: germany, place: kiel, level: 20}
