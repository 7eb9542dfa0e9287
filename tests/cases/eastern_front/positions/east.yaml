# Every link is both a road and a railway. Germany holds Warsaw and Fields A and D.
#
#                                                                    Archangel
#                                                                        |
#   Warsaw - Field A - Minsk - Field B - Smolensk - Field C - Vyazma - Moscow - Gorky - Urals
#      |                                                                 |
#   Field D - Kiev - Field E - Poltava - Kharkov ------------------------+
#                                           |
#                                         Maikop - Grozny
ruleset: eastern_front
position:
  nations:
    germany: {name: Germany}
    soviet-union: {name: Soviet Union}
  locations:
    warsaw: {name: Warsaw, nation: germany, abroad: yes, roles: [german-supply, entry]}
    field-a: {name: Field A, nation: germany, kind: field}
    field-d: {name: Field D, nation: germany, kind: field}
    minsk: {name: Minsk, nation: soviet-union}
    field-b: {name: Field B, nation: soviet-union, kind: field}
    smolensk: {name: Smolensk, nation: soviet-union}
    field-c: {name: Field C, nation: soviet-union, kind: field}
    vyazma: {name: Vyazma, nation: soviet-union}
    moscow: {name: Moscow, nation: soviet-union, roles: [capital]}
    gorky: {name: Gorky, nation: soviet-union}
    urals: {name: Urals, nation: soviet-union, roles: [soviet-supply, stavka]}
    archangel: {name: Archangel, nation: soviet-union, roles: [aid-port]}
    kiev: {name: Kiev, nation: soviet-union}
    field-e: {name: Field E, nation: soviet-union, kind: field}
    poltava: {name: Poltava, nation: soviet-union}
    kharkov: {name: Kharkov, nation: soviet-union}
    maikop: {name: Maikop, nation: soviet-union, roles: [oil]}
    grozny: {name: Grozny, nation: soviet-union, roles: [oil, persia]}
  roads: &links
    warsaw field-a: {}
    field-a minsk: {}
    minsk field-b: {}
    field-b smolensk: {}
    smolensk field-c: {}
    field-c vyazma: {}
    vyazma moscow: {}
    moscow gorky: {}
    gorky urals: {}
    moscow archangel: {}
    warsaw field-d: {}
    field-d kiev: {}
    kiev field-e: {}
    field-e poltava: {}
    poltava kharkov: {}
    kharkov moscow: {}
    kharkov maikop: {}
    maikop grozny: {}
  railways: *links
  unit_types:
    pz-ii: {name: Pz II, nation: germany, kind: light}
    pz-iii: {name: Pz III, nation: germany, kind: medium}
    pz-iv: {name: Pz IV, nation: germany, kind: medium}
    pak: {name: PaK 36, nation: germany, kind: gun}
    bf-109: {name: Bf-109E, nation: germany, kind: fighter}
    ju-87: {name: Ju-87, nation: germany, kind: ground-attack}
    t-26: {name: T-26, nation: soviet-union, kind: light}
    bt: {name: BT-7, nation: soviet-union, kind: light}
    t-34: {name: T-34, nation: soviet-union, kind: medium}
    kv-1: {name: KV-1, nation: soviet-union, kind: heavy}
    matilda: {name: Matilda, nation: soviet-union, kind: medium}
    gun: {name: 76 mm gun, nation: soviet-union, kind: gun}
    truck: {name: ZiS-5, nation: soviet-union, kind: truck}
    squad: {name: Rifle squad, nation: soviet-union, kind: men}
    i-16: {name: I-16, nation: soviet-union, kind: fighter}
    il-2: {name: Il-2, nation: soviet-union, kind: ground-attack}
