# The same line with a railway along it, and all of it Red's. 1, 4 and 12 are villages.
base: steppes
position:
  sectors:
    s1: {terrain: village}
    s4: {terrain: village}
    s7: {nation: red}
    s8: {nation: red}
    s9: {nation: red}
    s10: {nation: red}
    s11: {nation: red}
    s12: {terrain: village, nation: red}
  links:
    s1 s2: {rail: yes}
    s2 s3: {rail: yes}
    s3 s4: {rail: yes}
    s4 s5: {rail: yes}
    s5 s6: {rail: yes}
    s6 s7: {rail: yes}
    s7 s8: {rail: yes}
    s8 s9: {rail: yes}
    s9 s10: {rail: yes}
    s10 s11: {rail: yes}
    s11 s12: {rail: yes}
