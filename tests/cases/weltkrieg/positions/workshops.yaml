# Factories with nothing to run on, so that a case's pools move only by its own orders.
base: europe
position:
  sites:
    leipzig: {name: Leipzig, nation: germany, home: germany}
  railways:
    berlin leipzig: {cut: no}
  factories:
    essen: {name: Essen Works, nation: germany, place: essen, kind: weaponry, level: 4}
    berlin: {name: Berlin Works, nation: germany, place: berlin, kind: weaponry, level: 3}
    leipzig: {name: Leipzig Works, nation: germany, place: leipzig, kind: supply, level: 5}
    paris: {name: Paris Works, nation: france, place: paris, kind: weaponry, level: 4}
    marseille: {name: Marseille Works, nation: france, place: marseille, kind: supply, level: 3}
    london: {name: London Works, nation: britain, place: london, kind: weaponry, level: 4}
    moscow: {name: Moscow Works, nation: russia, place: moscow, kind: weaponry, level: 3}
