# Loans, treaties and intelligence.

- name: a-loan-comes-out-of-this-turns-income
  rules: [transfers-between-nations]
  base: island
  working: Red starts with nothing saved, and lends 300 of its 336.
  turns:
    - orders:
        red: [offer-loan: {other: grey, role: lend, goods: points, amount: 300, repaid: 300, instalments: 2}]
        grey: [offer-loan: {other: red, role: borrow, goods: points, amount: 300, repaid: 300, instalments: 2}]
      came_between: [red, grey]
      entries: {transfers-between-nations: {treasury: {red: -300, grey: 300}}}
    - {stage: movement}
    - entries: {transfers-between-nations: {treasury: {red: 150, grey: -150}}}

- name: no-draft-stands-in-for-a-spy
  rules: [intelligence-questions, broken-treaties]
  base: island
  position:
    treasury: {blue: 1000}
    treaties:
      pact: {name: Pact, parties: [grey, red], signed_by: [grey, red], text: Peace, public: yes, made: June 1941}
  turns:
    - orders: {red: [{ask-intelligence: {target: blue, topic: treasury}, notes: [learnt nothing]}]}
      dice: {Blur: [1]}
      questions:
        - rule: intelligence-questions
          facts: {Treasury: "1,000 points"}
          suggests: {answer: Our agents report about 600 points saved., withheld: yes}
    - stage: movement
      orders: {red: [go-to-war: {other: grey}]}
      news: {everyone: [Red has broken “Pact”]}
