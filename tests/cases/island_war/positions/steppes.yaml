# A line of steppe from 1 to 12, between Red's capital 20 and Blue's capital 30. Red holds 1 to 6,
# and Blue 7 to 12. There are no troops.
base: island-kit
position:
  sectors:
    s20: {number: 20, terrain: capital, nation: red}
    s30: {number: 30, terrain: capital, nation: blue}
    s1: {number: 1, terrain: steppe, nation: red}
    s2: {number: 2, terrain: steppe, nation: red}
    s3: {number: 3, terrain: steppe, nation: red}
    s4: {number: 4, terrain: steppe, nation: red}
    s5: {number: 5, terrain: steppe, nation: red}
    s6: {number: 6, terrain: steppe, nation: red}
    s7: {number: 7, terrain: steppe, nation: blue}
    s8: {number: 8, terrain: steppe, nation: blue}
    s9: {number: 9, terrain: steppe, nation: blue}
    s10: {number: 10, terrain: steppe, nation: blue}
    s11: {number: 11, terrain: steppe, nation: blue}
    s12: {number: 12, terrain: steppe, nation: blue}
  links:
    s20 s1: {}
    s1 s2: {}
    s2 s3: {}
    s3 s4: {}
    s4 s5: {}
    s5 s6: {}
    s6 s7: {}
    s7 s8: {}
    s8 s9: {}
    s9 s10: {}
    s10 s11: {}
    s11 s12: {}
    s12 s30: {}
