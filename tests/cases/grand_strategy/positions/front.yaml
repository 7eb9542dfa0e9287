# Germany has invaded France, and both are mobilised. Italy is at peace. Codes are given, since
# two German divisions share a name. The figures are made up to be easy.
base: small
position:
  theatres:
    west: {name: The West, climate: centre}
    east: {name: The East, climate: north}
    south: {name: The South, climate: south}
  nations:
    germany: {mobilised: April 1939}
    france: {mobilised: April 1939}
  cities:
    berlin: {theatre: east}
    kiel: {theatre: east}
    warsaw: {theatre: east}
    paris: {theatre: west}
    lille: {theatre: west}
    rome: {theatre: south}
  equipment:
    fighter: {name: Fighter, category: fighter, origin: germany, engines: 1, listed_cost: 20}
  wars: [{attacker: germany, defender: france, began: April 1939}]
  units:
    panzer: {nation: germany, name: 1st Panzer, code: G1, place: berlin, theatre: west, committed: yes, training: 10, equipment: "tank: 200; rifles: 100"}
    foot: {nation: germany, name: Infantry, code: G2, place: berlin, theatre: west, committed: yes, training: 28, equipment: "rifles: 300; irregulars: 40"}
    wing: {nation: germany, name: Infantry, code: G3, place: berlin, theatre: west, committed: yes, icon: air, equipment: "fighter: 60"}
    garde: {nation: france, name: La Garde, code: F1, place: paris, committed: yes, equipment: "char: 50; rifles: 400"}
