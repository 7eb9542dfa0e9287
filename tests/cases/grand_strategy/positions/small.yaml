# Three great powers of 10 million people, and a neutral. All are at peace and unmobilised, with
# morale 100, 20,000 manpower and 2,000 educated. With no orders a power gains 40 EP a month:
# 100 income and 10 bonus, less 70 of domestic spending. The figures are made up to be easy.
ruleset: grand_strategy
position:
  nations:
    germany: {name: Germany, tools_industry: 6000}
    france: {name: France, tools_industry: 6000}
    italy: {name: Italy, tools_industry: 6000}
    poland: {name: Poland, tools_industry: 6000, neutral: yes}
  regions:
    germany: {name: Germany, nation: germany}
    france: {name: France, nation: france}
    flanders: {name: Flanders, nation: france, occupied_morale: 50}
    italy: {name: Italy, nation: italy}
    poland: {name: Poland, nation: poland}
  cities:
    berlin: {name: Berlin, nation: germany, region: germany, population: 6000000, income: 60, spending_cap: 200}
    kiel: {name: Kiel, nation: germany, region: germany, population: 4000000, income: 40, spending_cap: 100, shipyard: 2500}
    paris: {name: Paris, nation: france, region: france, population: 8000000, income: 80, spending_cap: 200}
    lille: {name: Lille, nation: france, region: flanders, population: 2000000, income: 20, spending_cap: 50}
    rome: {name: Rome, nation: italy, region: italy, population: 10000000, income: 100, spending_cap: 200}
    warsaw: {name: Warsaw, nation: poland, region: poland, population: 5000000, income: 50, spending_cap: 50}
  economy_points: {germany: 200, france: 200, italy: 200, poland: 50}
  research_capacity: {germany: 10}
  equipment:
    # Base cost 8.
    rifles: {name: Rifle squad, category: squad, common: yes, ap: 4, defence: 4}
    truck: {name: Truck, category: vehicle, common: yes, listed_cost: 10}
    irregulars: {name: Irregular squad, category: irregulars, common: yes}
    # Base costs 24 and 29.
    tank: {name: Tank, category: tank, origin: germany, ap: 5, at: 6, aa: 1, defence: 7, armour: 4, specials: motorised, weight: 3}
    tank-2: {name: Tank II, category: tank, origin: germany, parent: tank, ap: 5, at: 9, aa: 1, defence: 7, armour: 6, specials: motorised, weight: 3}
    flak: {name: Flak gun, category: aa-gun, origin: germany, listed_cost: 10, calibre: 88}
    bomber: {name: Bomber, category: bomber, origin: germany, engines: 2, listed_cost: 40}
    char: {name: Char, category: tank, origin: france, armour: 6, listed_cost: 20}
    rail: {name: Rail transport, category: rail, common: yes}
    shipping: {name: Strategic shipping, category: strategic-shipping, common: yes}
    assault: {name: Light assault shipping, category: light-assault, common: yes}
    air: {name: Air transport, category: air-transport, common: yes}
    bomb: {name: Atomic bomb, category: atomic-bomb}
  designs: {germany tank: {}, germany tank-2: {}, germany flak: {}, germany bomber: {}, france char: {}}
