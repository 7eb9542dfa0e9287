# Transfers between nations.

- name: sale-moves-manpower
  rules: [arms-sale-manpower, transfers-between-nations, cargo-weights]
  base: small
  working: 40 x 2 manpower. 40 x 3 lift.
  position: {stocks: {germany berlin tank: 40}}
  turns:
    - orders:
        germany:
          - send-equipment: {goods: germany berlin tank, count: 40, receiver: italy, city: rome, route: rail}
            notes: [120 rail lift]
            uncertain: yes
        italy: [{send-funds: {receiver: germany, amount: 6}, cost: {EP: 6}}]
      questions: [{rule: transfers-between-nations, suggests: {allowed: yes}}]
      came_between: [germany, italy]
      entries:
        transfers-between-nations: {economy_points: {italy: -6, germany: 6}}
        arms-sale-manpower: {manpower: {italy ordinary: -80, germany ordinary: 80}}
      tables: {stocks: [{nation: italy, place: rome, equipment: tank, amount: 40}]}
      not_told: {france: [Tank, Italy]}

- name: only-reserves-in-hand-can-be-sent
  rules: [transfers-between-nations]
  base: small
  working: Income comes later. Italy spends the gift at once, 200 + 110 - 70 = 240 EP in all.
  position:
    economy_points: {italy: 0}
    munitions_industry: {italy rome: 20000}
  turns:
    - orders:
        germany:
          - {send-funds: {receiver: italy, amount: 250}, status: partly done, reason: Cut to 200}
          - {send-funds: {receiver: france, amount: 1}, status: refused}
          - {send-funds: {receiver: germany, amount: 1}, rejected: {receiver: other than your own}}
        italy: [{produce-supply: {city: rome, units: 20000}, cost: {EP: 200}}]
      came_between: [italy]
      tables: {economy_points: {germany: 40, italy: 40}}
      news: {italy: [200 EP came from Germany]}

- name: transfers-do-not-chain
  rules: [transfers-between-nations]
  base: small
  working: Germany's sheet is read after France's, yet it cannot pass on what France sends.
  position: {economy_points: {germany: 10}}
  turns:
    - orders:
        france: [send-funds: {receiver: germany, amount: 100}]
        germany: [{send-funds: {receiver: italy, amount: 110}, status: partly done, reason: Cut to 10}]
      came_between: [germany, italy]
      tables: {economy_points: {france: 140, germany: 140, italy: 250}}

- name: goods-and-crews-do-not-chain
  rules: [transfers-between-nations, arms-sale-manpower]
  base: small
  working: France has only the 20 manpower that it began with to man Germany's tanks.
  position:
    stocks: {france paris char: 50, germany berlin char: 5, germany berlin tank: 30}
    manpower: {france ordinary: 20}
  turns:
    - orders:
        france: [send-equipment: {goods: france paris char, count: 50, receiver: germany, city: berlin, route: rail}]
        germany:
          - send-equipment: {goods: germany berlin char, count: 55, receiver: france, city: paris, route: rail}
            status: partly done
            reason: Cut to 5
          - send-equipment: {goods: germany berlin tank, count: 30, receiver: france, city: paris, route: rail}
            status: partly done
            rule: arms-sale-manpower
            reason: Cut to 5. France cannot man any more.
      tables:
        stocks: {germany berlin char: 50, germany berlin tank: 25, france paris char: 5, france paris tank: 5}
        manpower: {france ordinary: 100, germany ordinary: 19920}

- name: aircraft-take-the-buyers-educated
  rules: [arms-sale-manpower]
  base: small
  working: Two engines each, and Italy has 9 educated, so 4 bombers.
  position:
    stocks: {germany berlin bomber: 10}
    manpower: {italy educated: 9}
    treaties: {sale: {name: Bomber Sale, parties: [germany, italy], text: Ten bombers, made: April 1939}}
  turns:
    - orders:
        germany:
          - send-equipment: {goods: germany berlin bomber, count: 10, receiver: italy, city: rome, route: air, deal: sale}
            status: partly done
            reason: Cut to 4
          - send-funds: {receiver: france, amount: 1, deal: sale}
            rejected: {deal: France is not a party}
      questions: [{rule: transfers-between-nations, suggests: {allowed: yes}}]
      came_between: [italy]
      tables: {manpower: {italy educated: 1, germany educated: 2008}}
      news: {italy: [under "Bomber Sale"]}

- name: unasked-equipment-cannot-drain-a-rival
  rules: [arms-sale-manpower, transfers-between-nations]
  base: small
  position: {stocks: {germany berlin rifles: 5000}}
  turns:
    - orders:
        germany:
          - send-equipment: {goods: germany berlin rifles, count: 5000, receiver: france, city: paris, route: road}
            status: refused
            reason: do not get through
      questions: [{rule: transfers-between-nations, suggests: {}, answer: {allowed: no}}]
      tables:
        manpower: {france ordinary: 20000}
        stocks: {germany berlin rifles: 5000}
      not_told: {france: [Rifle]}

- name: goods-do-not-reach-an-enemy
  rules: [transfers-between-nations]
  base: small
  position:
    supply: {germany berlin: 10}
    wars: {germany france: {began: April 1939}}
  turns:
    - orders:
        germany:
          - {send-supply: {goods: germany berlin, count: 10, receiver: france, city: paris, route: rail}, status: refused}
      questions: [{rule: transfers-between-nations, suggests: {allowed: no}}]

- name: tools-supply-and-munitions-have-their-weights
  rules: [transfers-between-nations, cargo-weights]
  base: small
  working: 800 x 3; 10,000 x 3; 9 x 100; 50 x 100; 200 x 2. Wrecks have no crews; 200 rail has 20.
  position:
    machine_tools: {germany berlin tank set: 1, germany berlin tank line: 1}
    supply: {germany berlin: 9}
    munitions_industry: {germany berlin: 80}
    stocks: {germany berlin rail: 200, germany berlin tank damaged: 4}
  turns:
    - orders:
        germany:
          - send-tools: {goods: germany berlin tank set, count: 1, receiver: italy, city: rome, route: sea}
            notes: ["2,400 sea lift"]
          - send-tools: {goods: germany berlin tank line, count: 1, receiver: italy, city: rome, route: sea}
            notes: ["30,000 sea lift"]
          - send-supply: {goods: germany berlin, count: 9, receiver: italy, city: rome, route: air}
            notes: [900 air lift]
          - send-munitions: {goods: germany berlin, count: 50, receiver: italy, city: rome, route: rail}
            notes: ["5,000 rail lift"]
          - send-equipment: {goods: germany berlin rail, count: 200, receiver: italy, city: rome, route: sea}
            notes: [400 sea lift]
          - send-equipment: {goods: germany berlin tank damaged, count: 4, receiver: italy, city: rome, route: rail}
          - produce-equipment: {equipment: tank, method: batch, quantity: 10}
            status: refused
          - produce-supply: {city: berlin, units: 80}
            status: partly done
            reason: Cut to 30
        italy: [send-funds: {receiver: germany, amount: 1}]
      came_between: [germany, italy]
      tables:
        machine_tools: [{nation: italy, kind: set, amount: 1}, {nation: italy, kind: line, amount: 1}]
        supply: {italy rome: 9}
        munitions_industry: {germany berlin: 30, italy rome: 50}
        stocks: {italy rome rail: 200, italy rome tank damaged: 4}
        manpower: {italy ordinary: 19980}
    - orders:
        italy:
          - produce-equipment: {equipment: tank, method: batch, quantity: 10}
            rejected: {equipment: do not have the design}

- name: only-light-goods-go-by-air
  rules: [transfers-between-nations, air-transport-limits]
  base: small
  working: Guns fly up to 107mm. Of vehicles, only the few that the book names can.
  position:
    equipment: {howitzer: {name: Howitzer, category: artillery, calibre: 150, listed_cost: 30}}
    machine_tools: {germany berlin tank set: 1}
    munitions_industry: {germany berlin: 80}
    stocks: {germany berlin howitzer: 5, germany berlin flak: 5, germany berlin tank: 5, germany berlin rail: 10}
  turns:
    - orders:
        germany:
          - send-tools: {goods: germany berlin tank set, count: 1, receiver: italy, city: rome, route: air}
            rejected: {route: cannot go by air}
          - send-munitions: {goods: germany berlin, count: 1, receiver: italy, city: rome, route: air}
            rejected: {route: cannot go by air}
          - send-equipment: {goods: germany berlin howitzer, count: 5, receiver: italy, city: rome, route: air}
            rejected: {route: cannot go by air}
          - send-equipment: {goods: germany berlin rail, count: 5, receiver: italy, city: rome, route: air}
            rejected: {route: cannot go by air}
          - send-equipment: {goods: germany berlin flak, count: 5, receiver: italy, city: rome, route: air}
          - send-equipment: {goods: germany berlin tank, count: 5, receiver: italy, city: rome, route: air}
            rejected: {route: cannot go by air}
        italy: [send-funds: {receiver: germany, amount: 1}]
      came_between: [germany, italy]
      questions:
        - {rule: transfers-between-nations, facts: {Goods: Flak gun}, suggests: {allowed: yes}}

- name: shipping-goes-by-sea-and-needs-no-lift
  rules: [transfers-between-nations, cargo-weights]
  base: small
  position: {stocks: {germany kiel shipping: 100}}
  turns:
    - orders:
        germany:
          - send-equipment: {goods: germany kiel shipping, count: 100, receiver: italy, city: rome, route: rail}
            rejected: {route: only by sea}
          - send-equipment: {goods: germany kiel shipping, count: 100, receiver: italy, city: rome, route: sea}
            notes: [needs no lift]
      questions: [{rule: transfers-between-nations, answer: {allowed: yes}}]
      came_between: [italy]
      tables: {stocks: {italy rome shipping: 100}, manpower: {italy ordinary: 19990}}

- name: a-transfer-names-your-goods-and-their-city
  rules: [transfers-between-nations]
  base: small
  working: What France holds and what it does not are refused in the same words.
  position: {stocks: {france paris char: 5, germany berlin tank: 5}}
  turns:
    - orders:
        germany:
          - send-equipment: {goods: france paris char, count: 1, receiver: italy, city: rome, route: rail}
            rejected: {goods: is open to you}
          - send-equipment: {goods: france paris tank, count: 1, receiver: italy, city: rome, route: rail}
            rejected: {goods: is open to you}
          - send-equipment: {goods: germany berlin tank, count: 1, receiver: italy, city: paris, route: rail}
            rejected: {city: Italy does not hold Paris}
          - send-design: {design: france char, receiver: italy}
            rejected: {design: is open to you}

- name: a-design-is-copied-not-moved
  rules: [transfers-between-nations, available-designs]
  base: small
  working: Sending a design back to its home does not make it foreign there.
  turns:
    - orders: {germany: [send-design: {design: germany tank, receiver: italy}]}
      tables: {designs: {germany tank: {source: home}, italy tank: {source: bought}, italy tank-2: none}}
      news: {italy: [The design of the Tank came from Germany]}
    - orders:
        italy:
          - send-design: {design: italy tank, receiver: germany}
          - send-design: {design: italy tank, receiver: france}
      tables: {designs: {germany tank: {source: home}, france tank: {source: bought}}}
      not_told: {germany: [France]}
