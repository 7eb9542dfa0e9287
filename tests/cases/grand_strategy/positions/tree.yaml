# The small position with a German tech tree of three columns. Germany has 10 research capacity.
base: small
position:
  equipment:
    fighter: {name: Fighter, category: fighter, origin: germany, engines: 1, listed_cost: 20}
    fighter-2: {name: Fighter II, category: fighter, origin: germany, parent: fighter, engines: 1, listed_cost: 22}
    night-fighter: {name: Night fighter, category: fighter, origin: germany, parent: fighter, engines: 1, listed_cost: 30}
    jet: {name: Me-262, category: fighter, origin: germany, engines: 2, listed_cost: 50}
  tech_tree:
    fighter: {name: Fighter, nation: germany, branch: Fighters, step: 1, year: 1939, equipment: fighter, variants: night-fighter}
    fighter-2: {name: Fighter II, nation: germany, branch: Fighters, step: 2, year: 1940, equipment: fighter-2}
    engines: {name: Jet engines, nation: germany, branch: Engines, step: 1, year: 1941}
    jet: {name: Me-262, nation: germany, branch: Jets, step: 1, year: 1944, equipment: jet, requires: engines}
