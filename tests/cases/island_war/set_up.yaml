- name: setup-limits
  rules: [starting-budgets, armour-mix, heavy-gun-share, personal-forces]
  base: island-market
  working: >-
    Heavy and light armour are each 1,000 / 5,000 = 20%. Heavy guns may take 30% of 5,500 = 1,650.
    The infantry is 50 x 300 + 4 x 25. The leader has 25 x 30, and North 26 x 20.
  start: set-up
  turns:
    - orders:
        red:
          - buy-units: {item: heavy-tank, count: 5, sector: s3}
            cost: {points: 1000}
          - buy-units: {item: tank, count: 30, sector: s3}
            cost: {points: 3000}
          - buy-units: {item: light-tank, count: 20, sector: s2}
            cost: {points: 1000}
          - buy-units: {item: heavy-gun, count: 17, sector: s3}
            status: refused
            rule: heavy-gun-share
            reason: "1,700 points, 50 over the 1,650 allowed"
          - buy-units: {item: gun, count: 2, sector: s3}
            cost: {points: 100}
          - buy-units: {item: company, count: 50, sector: s3}
            status: refused
            rule: starting-budgets
            reason: "15,100 points, 100 over the 15,000 allowed"
          - buy-units: {item: squad, count: 4, sector: s2}
            status: refused
            rule: starting-budgets
          - raise-personal-force: {items: {squad: 25}, experience: regular, sector: s1}
            cost: {}
          - raise-personal-force: {items: {machine-gun: 26}, commander: north, sector: s1}
            status: refused
            rule: personal-forces
            reason: "520 points, 20 over the 500 allowed"
      tables:
        budgets: []
        purchases: []
        treasury: {red: 9664}
        units:
          - {place: s3, equipment: "heavy-tank: 5", paid: 1000}
          - {place: s3, equipment: "tank: 30"}
          - {place: s2, equipment: "light-tank: 20"}
          - {place: s3, equipment: "gun: 2"}
          - {place: s1, equipment: "squad: 25", service: personal, experience: regular}

- name: thirty-percent-regulars
  rules: [starting-experience]
  source: book
  base: island-kit
  working: >-
    Each plan is 30,000 points of troops at 300 apiece, so 9,000 may be regular or veteran, and
    3,000 veteran.
  position:
    house_rules:
      major_budgets: {value: "infantry: 30000"}
      minor_budgets: {value: "infantry: 30000"}
    items:
      band: {name: Band, kind: squad, green: 300, regular: 300, veteran: 300}
    sectors:
      a: {number: 1, terrain: capital, nation: red}
      b: {number: 2, terrain: capital, nation: blue}
      c: {number: 3, terrain: capital, nation: grey}
    links: {a b: {}, b c: {}}
  start: set-up
  turns:
    - orders:
        red:
          - buy-units: {item: band, count: 100, sector: a}
            cost: {points: 30000}
        blue:
          - buy-units: {item: band, count: 30, experience: regular, sector: b}
            cost: {points: 9000}
          - buy-units: {item: band, count: 70, sector: b}
        grey:
          - buy-units: {item: band, count: 10, experience: veteran, sector: c}
            cost: {points: 3000}
          - buy-units: {item: band, count: 20, experience: regular, sector: c}
            cost: {points: 6000}
          - buy-units: {item: band, count: 70, sector: c}

- name: too-much-experience-at-the-set-up
  rules: [starting-experience]
  base: island-market
  working: >-
    Red's veterans are 420 of 3,420, over 10%; its spy, forts and personal force are not counted.
    Blue's marines count as regulars: 720 + 360 of 3,480 is over 30%.
  start: set-up
  turns:
    - orders:
        red:
          - buy-units: {item: company, count: 10, sector: s3}
          - buy-units: {item: company, experience: veteran, sector: s3}
            status: refused
            rule: starting-experience
            reason: "420 points, 78 over the 342 allowed"
          - buy-spy: {code_name: Heron, rank: elite, sector: s1}
            cost: {points: 350}
          - buy-fortifications: {items: {trench: 100}, sector: s3}
          - raise-personal-force: {items: {company: 2}, sector: s1}
          - buy-units: {item: squad, experience: crack, sector: s3}
            status: refused
            rule: starting-experience
        blue:
          - buy-units: {item: company, count: 8, sector: s5}
          - buy-units: {item: company, experience: regular, role: marine, sector: s5}
            status: refused
            reason: "1,080 points, 36 over the 1,044 allowed"
          - buy-units: {item: company, experience: regular, sector: s5}
            status: refused

- name: a-refused-budget-no-longer-counts-towards-the-shares
  rules: [starting-budgets, starting-experience]
  base: island-market
  working: With the minor's infantry 200 over its 4,300, the regular guns are all of its troops.
  start: set-up
  turns:
    - orders:
        grey:
          - buy-units: {item: company, count: 15, sector: s21}
            status: refused
            reason: "200 over the 4,300"
          - buy-units: {item: gun, experience: regular, sector: s21}
            status: refused
            rule: starting-experience
          - buy-units: {item: heavy-gun, count: 5, sector: s21}
            status: refused
            reason: "50 over the 450"

- name: each-thing-comes-from-its-own-budget
  rules: [starting-budgets]
  base: island-market
  working: The battery is 50 x 2. Miscellaneous pays 30 + 240 + 200 + 20 + 150.
  start: set-up
  turns:
    - orders:
        red:
          - buy-units: {item: battalion, sector: s3}
          - buy-units: {item: halftrack, sector: s3}
          - buy-units: {item: machine-gun, sector: s3}
          - buy-batteries: {item: howitzers, sector: s2}
          - buy-fortifications: {items: {trench: 3, wire: 2}, sector: s3}
          - buy-fortifications: {items: {trench: 1}, sector: s3}
          - buy-fortifications: {items: {trp: 1}, sector: s3}
            rejected: {items: TRPs are never sold}
          - buy-units: {item: truck, count: 3, sector: s3}
          - buy-aircraft: {strike: stuka, airfield: s12}
          - buy-boats: {kind: vehicle, port: s11}
          - buy-gliders: {count: 2, airfield: s1}
          - buy-spy: {code_name: Heron, sector: s1}
          - buy-units: {item: company, sector: s5}
            rejected: {sector: You do not hold}
      entries:
        starting-budgets:
          budgets: {red infantry: 900, red armour: 70, red support: 20, red artillery: 100, red forts: 0, red miscellaneous: 640}
      tables:
        fortifications: [{nation: red, place: s3, points: 0, bought: "trench: 4; wire: 2"}]
        planes: [{place: s12, strike: stuka}]
        boats: [{place: s11, kind: vehicle}]
        spies: [{name: Heron}]
    - orders:
        red:
          - buy-fortifications: {items: {trench: 1}, sector: s3}
            rejected: {form: only at the set-up}

- name: budgets-are-kept-by-house-rule
  rules: [starting-budgets]
  base: island
  working: A major has 40,100 and the minor 11,800.
  position:
    house_rules: {budgets_lapse: {value: "no"}}
  start: set-up
  turns:
    - orders:
        red:
          - buy-units: {item: company, sector: s3}
      tables: {treasury: {red: 39800, blue: 40100, grey: 11800}}

- name: armour-mix-is-tested-twice
  rules: [armour-mix]
  base: island-market
  working: >-
    Red starts with 200 light and 600 medium. In turn 1 a heavy tank makes 200 of 1,000, and light
    armour is still 20%. Blue's medium tanks alone are refused at the set-up; in turn 1 its two heavy
    tanks would be 400 of 900. Turn 2 tests nothing.
  start: set-up
  turns:
    - orders:
        red:
          - buy-units: {item: tank, count: 6, sector: s3}
          - buy-units: {item: light-tank, count: 4, sector: s3}
          - raise-personal-force: {items: {heavy-tank: 3}, sector: s1}
        blue:
          - buy-units: {item: tank, count: 5, sector: s5}
            status: refused
            rule: armour-mix
            reason: "500 points, 100 over the 400 allowed"
    - orders:
        red:
          - buy-units: {item: heavy-tank, sector: s1}
            cost: {points: 200}
        blue:
          - buy-units: {item: heavy-tank, count: 2, sector: s7}
            status: refused
            reason: "Heavy armour: 400 points, 220 over the 180 allowed"
          - buy-units: {item: light-tank, count: 10, sector: s7}
            cost: {points: 500}
    - stage: movement
    - orders:
        blue:
          - buy-units: {item: heavy-tank, count: 5, sector: s7}
            cost: {points: 1000}

- name: light-tanks-that-cannot-be-paid-for-do-not-mend-the-mix
  rules: [armour-mix, treasury]
  base: island
  working: >-
    Of 336 points the medium tanks would leave 36, too little for the light ones. Once they are
    refused, the light ones fit.
  turns:
    - orders:
        red:
          - buy-units: {item: tank, count: 3, sector: s1}
            status: refused
            rule: armour-mix
          - buy-units: {item: light-tank, count: 2, sector: s1}
            cost: {points: 100}

- name: personal-forces-at-the-set-up
  rules: [personal-forces]
  base: island-market
  working: >-
    North has a company for 300 and a motorised battery for 120, which leaves 80. One force is
    allowed besides the leader's.
  position:
    house_rules: {personal_forces: {value: "1"}}
  start: set-up
  turns:
    - orders:
        red:
          - raise-personal-force: {items: {company: 1, howitzers: 1}, traction: motor, commander: north, sector: s3}
            notes: [420 points]
          - raise-personal-force: {items: {gun: 1}, experience: regular, commander: north, sector: s3}
          - raise-personal-force: {items: {squad: 1}, commander: north, sector: s3}
            status: refused
            reason: 5 over
          - raise-personal-force: {items: {truck: 1}, commander: north, sector: s2}
            status: refused
            reason: never split
          - raise-personal-force: {items: {squad: 1}, commander: south, sector: s2}
            status: refused
            reason: The set-up gives 1
          - raise-personal-force: {items: {squad: 1}, experience: veteran, sector: s2}
            status: refused
            reason: "conscript, green or regular"
          - raise-personal-force: {items: {heavy-tank: 1}, sector: s2}
      tables:
        forces:
          - {name: "North's guard", commander: north, place: s3}
          - {name: "The leader's guard", commander: "", place: s2}
        units:
          - {name: Rifle company, paid: 300, service: personal}
          - {name: 105 mm battery, paid: 120, traction: motor, spotters: 3}
          - {name: 75 mm gun, experience: regular}
          - {name: Heavy tank}

- name: personal-forces-by-house-rule
  rules: [personal-forces]
  base: island-market
  position:
    house_rules:
      personal_forces: {value: "1"}
      leader_force_extra: {value: "no"}
      personal_forces_free: {value: "no"}
  start: set-up
  turns:
    - orders:
        red:
          - raise-personal-force: {items: {company: 1}, sector: s3}
            cost: {points: 300}
          - raise-personal-force: {items: {company: 1}, commander: north, sector: s3}
            status: refused
        blue:
          - raise-personal-force: {items: {heavy-tank: 1}, sector: s5}
            status: refused
            rule: armour-mix

- name: a-later-commander-gets-a-force
  rules: [personal-forces]
  base: island-market
  position:
    units:
      rifles: {nation: red, place: s3, equipment: "company: 1"}
      host: {nation: red, place: s3, equipment: "battalion: 1"}
  start: July 1941
  turns:
    - orders:
        red:
          - raise-personal-force: {items: {company: 1, tank: 2}, commander: north, sector: s1}
            cost: {points: 500}
          - assign-personal-force: {force: rifles, commander: north}
            status: refused
            reason: has a personal force already
          - assign-personal-force: {force: host, commander: south}
            status: refused
            reason: over the 500
          - assign-personal-force: {force: rifles, commander: south}
          - raise-personal-force: {items: {squad: 1}, commander: south, sector: s1}
            status: refused
          - raise-personal-force: {items: {squad: 1}, experience: regular, sector: s1}
            status: refused
            rule: purchase-experience
      tables:
        units: {rifles: {service: personal}}
        forces: {rifles: {commander: south}}

- name: one-super-heavy-at-the-set-up
  rules: [super-heavy-limit]
  base: island-market
  position:
    items: {king-tiger: {first: June 1941}}
  start: set-up
  turns:
    - orders:
        red:
          - raise-personal-force: {items: {king-tiger: 2}, sector: s1}
            status: refused
            rule: super-heavy-limit
          - raise-personal-force: {items: {king-tiger: 1}, sector: s1}
          - buy-units: {item: light-tank, count: 40, sector: s1}
          - buy-units: {item: king-tiger, sector: s1}
            status: refused
            rule: super-heavy-limit

- name: any-super-heavies-at-the-set-up-by-house-rule
  rules: [super-heavy-limit]
  base: island-market
  position:
    items: {king-tiger: {first: June 1941}}
    house_rules: {super_heavy_set_up: {value: "no"}}
  start: set-up
  turns:
    - orders:
        red:
          - raise-personal-force: {items: {king-tiger: 2}, sector: s1}
            notes: [600 points]

- name: set-up-shares-met-to-the-point
  rules: [armour-mix, heavy-gun-share, starting-experience]
  base: island
  start: set-up
  working: >
    Red's armour is 200 light, 600 medium and 200 heavy, so both shares are just 20%. Blue's is 150, 600
    and 200, so light is short and heavy is over. Grey's heavy guns are 500 against its 450.
  turns:
    - orders:
        red:
          - buy-units: {item: light-tank, count: 4, sector: s2}
          - buy-units: {item: tank, count: 6, sector: s2}
          - buy-units: {item: heavy-tank, count: 1, sector: s2}
        blue:
          - buy-units: {item: light-tank, count: 3, sector: s6}
          - {buy-units: {item: tank, count: 6, sector: s6}, status: refused, rule: armour-mix}
          - {buy-units: {item: heavy-tank, count: 1, sector: s6}, status: refused, rule: armour-mix}
        grey:
          - {buy-units: {item: heavy-gun, count: 5, sector: s21}, status: refused, reason: 50 over the 450}
          - {buy-units: {item: gun, count: 2, sector: s21}, cost: {points: 100}}
