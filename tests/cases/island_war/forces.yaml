- name: a-position-names-packages
  rules: [organising-forces]
  base: island
  working: A company is 9 squads under 4 HQs, and 300 points when green. The set-up has one window.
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
    - stage: movement
      orders:
        red: [move: {force: rifles, path: [s2]}]
      tables:
        forces: {rifles: {place: s2}}

- name: forces-are-grouped-and-parted
  rules: [organising-forces]
  base: steppes
  working: Two of five tanks take 2/5 of the 450 that was paid.
  position:
    commanders: {north: {nation: red, name: North}}
    units:
      a: {name: Rifles, nation: red, place: s1, equipment: "company: 1"}
      b: {name: Tanks, nation: red, place: s1, equipment: "tank: 5", paid: 450}
      far: {name: Far, nation: red, place: s5, equipment: "company: 1"}
      militia: {name: Militia, nation: red, place: s1, equipment: "platoon: 1", service: militia}
  turns:
    - orders:
        red:
          - organise: {into: a, forces: [b], force_name: Group North, commander: north}
          - {organise: {into: a, units: [far]}, status: refused, reason: Bring them together}
          - {organise: {into: a, units: [militia]}, status: refused, reason: their own kind}
          - {organise: {force_name: Nobody}, rejected: {form: Choose what is to join}}
          - {split-unit: {unit: b, items: {tank: 6}}, status: refused, reason: has 5}
          - {split-unit: {unit: b, items: {tank: 5}}, status: refused, reason: all of it}
          - {split-unit: {unit: b, items: {tank: 2}}, notes: ["Medium tank [R5]"]}
      tables:
        forces: [{name: Group North, commander: north}, {name: Far}, {name: Militia}]
        units:
          b: {force: a, equipment: "tank: 3", paid: 270}
          1-red-r5: {force: a, equipment: "tank: 2", paid: 180}
        equipment_in_units: {red tank: 5}
    - stage: movement
      orders:
        red:
          - move: {force: a, units: [b], path: [s2, s3, s4]}
          - move: {force: a, path: [s20]}
          - split-unit: {unit: far, items: {squad: 3}, alone: yes}
      tables:
        forces:
          - {name: Group North, place: s20}
          - {name: Tanks R2, place: s4, commander: north}
          - {name: Far}
          - {name: Rifle squad R6}
          - {name: Militia}

- name: a-personal-force-stays-whole
  rules: [organising-forces]
  base: steppes
  position:
    forces: {guard: {nation: red, name: Guard, place: s1}}
    units:
      a: {nation: red, place: s1, force: guard, equipment: "platoon: 1", service: personal}
      b: {nation: red, place: s1, force: guard, equipment: "tank: 2", service: personal}
      c: {nation: red, place: s1, equipment: "tank: 2", service: personal}
  turns:
    - {}
    - stage: movement
      orders:
        red:
          - {split-unit: {unit: b, items: {tank: 1}}, status: refused, rule: personal-forces}
          - {organise: {units: [a]}, status: refused, rule: personal-forces}
          - {organise: {into: guard, forces: [c]}, status: refused, rule: personal-forces}
          - {move: {force: guard, units: [b], path: [s2]}, status: refused, rule: personal-forces}
          - move: {force: guard, path: [s2]}

- name: a-correction-keeps-units-with-their-force
  rules: [organising-forces]
  base: steppes
  position:
    units:
      a: {nation: red, place: s1, equipment: "platoon: 1"}
  turns:
    - corrections:
        forces: {a: {place: s3}}
        units: {new: {name: New, nation: red, place: s2, equipment: "company: 1"}}
      tables:
        units: {a: {place: s3}, new: {code: R2, force: new}}
        equipment_in_units: {red squad: 12}

- name: a-battery-in-a-package-is-a-unit-of-its-own
  rules: [purchase-arrival, artillery-price]
  base: island
  working: The company costs 300, and each battery of range 1 costs 50 x 2.
  position:
    items:
      group: {name: Heavy company, kind: package, level: company, contents: "company: 1; mortars: 2"}
    treasury: {red: 500}
  turns:
    - orders:
        red: [{buy-units: {item: group, sector: s1}, cost: {points: 500}}]
    - stage: movement
      tables:
        units:
          - {name: Heavy company, traction: "", spotters: 0}
          - {name: 120 mm mortar battery, traction: horse, spotters: 3}
          - {name: 120 mm mortar battery, traction: horse, spotters: 3}

- name: spotters-and-a-spare-hq-go-with-their-part-of-a-unit
  rules: [organising-forces]
  base: steppes
  position:
    units:
      mixed: {nation: red, place: s1, equipment: "company: 1; howitzers: 1", spotters: 3, hq_experience: veteran}
  turns:
    - orders:
        red:
          - split-unit: {unit: mixed, items: {howitzers: 1}}
          - split-unit: {unit: mixed, items: {company-hq: 1}}
      tables:
        units:
          - {name: 105 mm battery, traction: horse, spotters: 3, hq_experience: ""}
          - {name: Company HQ, traction: "", spotters: 0, hq_experience: veteran}
          - {equipment: "platoon-hq: 3; squad: 9", traction: "", spotters: 0, hq_experience: ""}
