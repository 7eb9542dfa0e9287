# Germany has one corps at Berlin, under an army. A rifle squad has 4 manpower, a command group 4
# educated, and a tank, truck or gun 2. Its regulars hold 880: two HQs of 40, and a division of 800.
base: small
position:
  theatres: {west: {name: West}, east: {name: East}}
  cities:
    berlin: {theatre: west}
    kiel: {theatre: west}
    paris: {theatre: west}
    danzig: {name: Danzig, nation: germany, region: germany, theatre: east, population: 0, income: 0, spending_cap: 0}
  links: {berlin kiel: {hexes: 10}}
  nations: {germany: {proficiency: 25}}
  equipment:
    command: {name: Command group, category: command, common: yes}
    bicycles: {name: Bicycle Rifle Squad, category: squad, common: yes}
    gun: {name: Howitzer, category: artillery, common: yes, calibre: 150}
    fighter: {name: Fighter, category: fighter, engines: 1}
    trimotor: {name: Trimotor, category: bomber, engines: 3}
    heavy: {name: Heavy bomber, category: bomber, engines: 4}
  supply: {germany berlin: 100000, germany danzig: 1000, france paris: 10000}
  stocks: {germany kiel rail: 1000}
  templates:
    division: {nation: germany, name: Infantry division, icon: infantry, equipment: "rifles: 200"}
    staff: {nation: germany, name: Staff, icon: hq, size: regiment, equipment: "command: 10"}
  formations:
    army: {nation: germany, name: First Army, level: army, hq: army-hq}
    corps: {nation: germany, name: I Corps, level: corps, parent: army, hq: corps-hq}
  units:
    army-hq: {nation: germany, name: Army HQ, place: berlin, formation: army, template: staff}
    corps-hq: {nation: germany, name: Corps HQ, place: berlin, formation: corps, template: staff}
    first: {nation: germany, name: First, place: berlin, formation: corps, template: division, training: 15}
