# Red ground with pioneers on it. A major river, with no bridge, runs between 31 and 32.
#
#   capital 1 - steppe 2 - farm 3 - steppe 4 - farm 5 (Blue) ...
#                  |
#   woods 33 - steppe 31 (coast) ~ steppe 32
#                  |
#               swamp 34
base: island
position:
  sectors:
    s31: {number: 31, terrain: steppe, nation: red, coast: yes}
    s32: {number: 32, terrain: steppe, nation: red}
    s33: {number: 33, terrain: woods, nation: red}
    s34: {number: 34, terrain: swamp, nation: red}
  links:
    s2 s31: {}
    s31 s32: {river: major}
    s31 s33: {}
    s31 s34: {}
  units:
    p1: {nation: red, place: s31, equipment: "pioneer-company: 1"}
    p2: {nation: red, place: s31, equipment: "pioneer-company: 1"}
    p3: {nation: red, place: s31, equipment: "pioneer-company: 1"}
