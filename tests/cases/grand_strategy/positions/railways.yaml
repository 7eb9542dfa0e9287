# The small position on a map. Cities have no coordinates, so flights follow the links.
#
#   Paris -20- Lille -10- Essen -30- Berlin -50- Breslau -10- Warsaw
#                                    |    \-20- Kiel (port)
#                                    60
#                                   Rome (port)      Tripoli (port) -road 10- Oasis
base: small
position:
  theatres:
    west: {name: West}
    reich: {name: Reich}
    east: {name: East}
    south: {name: South}
    africa: {name: Africa}
  sea_zones: {north: {name: North Sea}, atlantic: {name: Atlantic}, med: {name: Mediterranean}}
  sea_lanes: [{start: north, end: atlantic}, {start: atlantic, end: med}]
  cities:
    berlin: {theatre: reich}
    kiel: {theatre: reich, zone: north, port: 1000}
    essen: {name: Essen, nation: germany, region: germany, theatre: reich, population: 0, income: 0, spending_cap: 50}
    breslau: {name: Breslau, nation: germany, region: germany, theatre: east, population: 0, income: 0, spending_cap: 50}
    warsaw: {theatre: east}
    paris: {theatre: west}
    lille: {theatre: west}
    rome: {theatre: south, zone: med, port: 100}
    tripoli: {name: Tripoli, nation: italy, region: italy, theatre: africa, zone: med, population: 0, income: 0, spending_cap: 10}
    oasis: {name: Oasis, nation: italy, region: italy, theatre: africa, population: 0, income: 0, spending_cap: 10}
  links:
    paris lille: {hexes: 20}
    lille essen: {hexes: 10}
    essen berlin: {hexes: 30}
    berlin breslau: {hexes: 50}
    breslau warsaw: {hexes: 10}
    berlin kiel: {hexes: 20}
    berlin rome: {hexes: 60}
    tripoli oasis: {hexes: 10, kind: road}
  equipment:
    truck: {specials: [motorised, transporter], weight: 3}
    jeep: {name: Jeep, category: vehicle, common: yes, specials: fast-motorised, weight: 2}
    large-air: {name: Large air transport, category: large-air-transport, common: yes}
    bomber: {ap: 10, range_km: 400}
    gun: {name: Long gun, category: artillery, common: yes, ap: 30, calibre: 150, weight: 5, specials: long-range}
    canon: {name: Canon, category: artillery, origin: france, ap: 20, calibre: 155, weight: 4, specials: long-range}
