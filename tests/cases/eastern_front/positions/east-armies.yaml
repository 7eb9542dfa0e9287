# One division a side, facing each other across the road from Field A to Minsk.
base: east
position:
  forces:
    pz1: {name: 1st Panzer, code: G1, nation: germany, place: field-a, equipment: "pz-iii: 40; pz-iv: 12"}
    mech2: {name: 2nd Mechanised, code: S2, nation: soviet-union, place: minsk, equipment: "t-34: 40; bt: 12; t-26: 30"}
