- name: a-position-names-packages
  rules: [sector-control]
  base: island
  working: A company is 9 squads under 4 HQs, and 300 points when green.
  position:
    units:
      rifles: {nation: red, place: s3, equipment: "company: 1"}
  opening:
    units:
      rifles: {code: R1, force: rifles, paid: 300, equipment: "squad: 9; platoon-hq: 3; company-hq: 1"}
  start: set-up
  turns:
    - questions: []
    - date: June 1941
      questions: []
    - stage: movement
      tables:
        forces: {rifles: {place: s3}}
