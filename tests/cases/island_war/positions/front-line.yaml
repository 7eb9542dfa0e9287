# A company of each side face each other from steppe 4 (Blue) and farm 3 (Red).
base: island
position:
  sectors:
    s4: {nation: blue}
  units:
    guard: {nation: red, place: s3, equipment: "company: 1"}
    foe: {nation: blue, place: s4, equipment: "company: 1"}
