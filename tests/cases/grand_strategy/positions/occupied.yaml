# Germany is at war with France and holds Lille, which it has had for a year, with an army in the
# west. Italy fights Germany too, and has air transport within reach of Lille. Figures are made up.
base: small
position:
  theatres: {west: {name: West}, south: {name: South}, east: {name: East}}
  nations: {germany: {mobilised: April 1939}}
  cities:
    berlin: {theatre: west, latitude: 52.5, longitude: 13.4}
    kiel: {theatre: west, latitude: 54.3, longitude: 10.1}
    lille: {nation: germany, theatre: west, taken: May 1938, latitude: 50.6, longitude: 3.1, port: 1000}
    paris: {theatre: south, latitude: 48.9, longitude: 2.4, port: 1000}
    rome: {theatre: south, latitude: 46, longitude: 7, port: 1000}
    warsaw: {theatre: east, latitude: 52.2, longitude: 21}
  wars: {germany france: {began: April 1938}, germany italy: {began: April 1938}}
  equipment:
    mg: {name: Machine gun, category: machine-gun, common: yes, listed_cost: 5}
    sappers: {name: Engineer squad, category: engineers, common: yes, listed_cost: 10}
  occupations: {lille: {nation: germany, began: May 1938, hexes: 100}}
