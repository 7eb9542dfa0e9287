# The Entente has been at Salonika since October 1915, and the chance of Greek entry is 6%.
base: europe
position:
  house_rules: {attrition: {value: "0"}}  # No pipeline is listed for the 57th.
  nations: {bulgaria: {side: central}}
  board_facts: {board: {salonika: October 1915}}
  sites:
    lille: {nation: germany, cities: 4}
    nish: {landmarks: [macedonia]}
  units:
    orient: {name: 57th Division, nation: france, full: 6, place: salonika}
    i: {name: I Division, nation: greece, full: 1, place: athens}
    ii: {name: II Division, nation: greece, full: 1, place: athens}
    iii: {name: III Division, nation: greece, full: 1, place: athens}
    iv: {name: IV Division, nation: greece, full: 1, place: athens}
    v: {name: V Division, nation: greece, full: 1, place: athens}
    vi: {name: VI Division, nation: greece, full: 1, place: athens}
    vii: {name: VII Division, nation: greece, full: 1, place: athens}
    viii: {name: VIII Division, nation: greece, full: 1, place: athens}
    ix: {name: IX Division, nation: greece, full: 1, place: athens}
    x: {name: X Division, nation: greece, full: 1, place: athens}
    xi: {name: XI Division, nation: greece, full: 1, place: athens}
    xii: {name: XII Division, nation: greece, full: 1, place: athens}
    xiii: {name: XIII Division, nation: greece, full: 1, place: athens}
    xiv: {name: XIV Division, nation: greece, full: 1, place: athens}
    a: {name: A Corps, nation: greece, arm: hq, size: corps, place: athens}
    b: {name: B Corps, nation: greece, arm: hq, size: corps, place: athens}
    c: {name: C Corps, nation: greece, arm: hq, size: corps, place: athens}
    d: {name: D Corps, nation: greece, arm: hq, size: corps, place: athens}
    e: {name: E Corps, nation: greece, arm: hq, size: corps, place: athens}
