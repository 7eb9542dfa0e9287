# Red and Blue are at war, each with a capital, a port and a base. Grey is a minor nation at peace.
# Each major earns 112 x 3 = 336 a turn and starts with nothing saved. There are no troops.
#
#   port 11, base 12                                                       port 13, base 14
#        |                                                                        |
#   capital 1 - steppe 2 - farm 3  -  steppe 4  -  farm 5 - steppe 6 ------- capital 7
#   (Red)       (Red)      (Red)      (nobody)     (Blue)   (Blue)           (Blue)
#                                        |
#                                  capital 21 (Grey)
#
# The price list is in the base `island-kit`.
base: island-kit
position:
  sectors:
    s1: {number: 1, terrain: capital, nation: red}
    s2: {number: 2, terrain: steppe, nation: red}
    s3: {number: 3, terrain: farm, nation: red}
    s4: {number: 4, terrain: steppe}
    s5: {number: 5, terrain: farm, nation: blue}
    s6: {number: 6, terrain: steppe, nation: blue}
    s7: {number: 7, terrain: capital, nation: blue}
    s11: {number: 11, terrain: port, nation: red, coast: yes}
    s12: {number: 12, terrain: base, nation: red}
    s13: {number: 13, terrain: port, nation: blue, coast: yes}
    s14: {number: 14, terrain: base, nation: blue}
    s21: {number: 21, terrain: capital, nation: grey}
  links:
    s1 s2: {}
    s2 s3: {}
    s3 s4: {}
    s4 s5: {}
    s5 s6: {}
    s6 s7: {}
    s1 s11: {}
    s1 s12: {}
    s7 s13: {}
    s7 s14: {}
    s4 s21: {}
