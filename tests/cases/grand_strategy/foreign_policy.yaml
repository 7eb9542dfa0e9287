# War, peace, mobilisation and treaties.

- name: mobilising-starts-manpower
  rules: [mobilisation, manpower-income, monthly-income]
  base: small
  working: 60m / 500; 60m / 20,000; a tenth of each. No bonus. Four turns' wait.
  start: September 1939
  position: {cities: {rome: {population: 60000000, income: 600}}}
  opening: {manpower: {italy ordinary: 120000, italy educated: 12000}}
  turns:
    - declarations: [{by: italy, mobilise: {day: 1}}]
      entries:
        monthly-income: {economy_points: {italy: 600}}
        manpower-income: {manpower: {italy ordinary: 3000, italy educated: 300}}
      news: {everyone: [Italy mobilises on day 1], italy: [ready from turn 5 of September 1939]}

- name: mobilising-late-counts-for-the-whole-month
  rules: [mobilisation, game-calendar]
  base: small
  working: Day 22 begins turn 7, and four turns later is turn 2 of June. 10m / 20,000 = 500.
  turns:
    - declarations:
        - {by: germany, mobilise: {day: 22}}
        - {by: germany, mobilise: {}, refused: You mobilised in May 1939}
      entries:
        monthly-income: {economy_points: {germany: 100}}
        manpower-income: {manpower: {germany ordinary: 500}}
      news: {germany: [ready from turn 2 of June 1939]}

- name: mobilising-pro-rata
  rules: [mobilisation, game-calendar]
  base: small
  working: 15 of 30 days have gone, so half the bonus of 10 and half of 500 manpower.
  position: {house_rules: {mobilise_pro_rata: yes, month_days: 30}}
  turns:
    - declarations:
        - {by: germany, mobilise: {day: 31}, rejected: {day: no day 31}}
        - {by: germany, mobilise: {day: 16}}
      entries:
        monthly-income: {economy_points: {germany: 105}}
        manpower-income: {manpower: {germany ordinary: 250, germany educated: 25}}
    - entries:
        monthly-income: {economy_points: {germany: 100}}
        manpower-income: {manpower: {germany ordinary: 500}}

- name: war-is-public-and-does-not-mobilise
  rules: [public-declarations]
  base: small
  turns:
    - declarations:
        - {by: germany, declare-war: {other: poland, day: 10, terms: Cede the corridor}}
        - {by: poland, declare-war: {other: germany}, rejected: {other: already at war}}
        - {by: italy, declare-war: {other: italy}, rejected: {other: other than your own}}
        - {by: italy, declare-peace: {other: poland}, rejected: {other: not at war}}
      news: {everyone: ["Germany declares war on Poland on day 10 of May 1939. Terms: Cede"]}
      tables:
        wars: [{attacker: germany, defender: poland, began: May 1939, day: 10}]
        economy_points: {germany: 240}

- name: a-reaction-comes-after-its-act
  rules: [public-declarations]
  base: small
  turns:
    - declarations:
        - {by: germany, declare-war: {other: poland, day: 10}}
        - by: france
          declare-war: {other: germany, day: 3, answers: Germany declares war on Poland on day 10 of May 1939}
        - by: poland
          mobilise: {answers: Germany declares war on Poland on day 10 of May 1939}
      tables:
        declarations:
          - {nation: germany, act: war, day: 10, number: 1}
          - {nation: france, act: war, day: 10, number: 2}
          - {nation: poland, act: mobilisation, day: 10, number: 3}
    - declarations:
        - by: italy
          mobilise: {answers: Germany declares war on Poland on day 10 of May 1939}
          rejected: {answers: of this month}

- name: peace-takes-both-sides
  rules: [public-declarations]
  base: small
  position: {wars: {germany france: {began: April 1939}}}
  turns:
    - declarations:
        - {by: france, declare-peace: {other: germany, day: 20}}
        - {by: france, declare-peace: {other: germany}, refused: already stands}
      tables: {wars: {germany france: {peace_offered_by: france}}}
    - declarations: [{by: germany, declare-peace: {other: france}}]
      tables: {wars: []}
      news: {everyone: [Germany and France are at peace]}

- name: an-offer-of-peace-lapses
  rules: [public-declarations]
  base: small
  position: {wars: {germany france: {began: April 1939}}}
  turns:
    - declarations: [{by: france, declare-peace: {other: germany}}]
    - news: {everyone: [The offer of peace from France to Germany has lapsed]}
    - declarations: [{by: germany, declare-peace: {other: france}}]
      tables: {wars: {germany france: {peace_offered_by: germany}}}

- name: peace-cannot-come-before-the-war
  rules: [public-declarations]
  base: small
  turns:
    - declarations:
        - {by: germany, declare-war: {other: france, day: 15}}
        - {by: france, declare-peace: {other: germany, day: 2}}
        - {by: germany, declare-peace: {other: france, day: 1}}
      tables:
        wars: []
        declarations: [{act: war, day: 15}, {act: peace, day: 15}, {act: peace, day: 15}]

- name: a-public-treaty-is-private-until-all-sign
  rules: [broken-treaties]
  base: small
  turns:
    - orders:
        germany:
          - propose-treaty: {treaty_name: Triple Pact, parties: [italy, poland], text: No war, public: yes}
          - propose-treaty: {treaty_name: Triple Pact, parties: [italy, poland], text: Again}
            status: refused
      news: {italy: [Germany proposes "Triple Pact"]}
      not_told: {france: [Triple Pact]}
    - orders:
        italy: [sign-treaty: {treaty: Triple Pact}]
        germany: [{sign-treaty: {treaty: Triple Pact}, rejected: {treaty: does not wait for your}}]
        france: [{sign-treaty: {treaty: Triple Pact}, rejected: {treaty: is open to you}}]
      tables: {treaties: {Triple Pact: {standing: proposed, signed_by: [germany, italy]}}}
      not_told: {france: [Triple Pact]}
    - orders: {poland: [sign-treaty: {treaty: Triple Pact}]}
      tables: {treaties: {Triple Pact: {standing: in-force}}}
      news: {everyone: [is in force between]}

- name: a-proposal-can-be-withdrawn-before-it-is-signed
  rules: [broken-treaties]
  base: small
  working: A withdrawal comes before a signature of the same month, whichever nation gives which.
  turns:
    - orders:
        germany: [propose-treaty: {treaty_name: First Pact, parties: [italy], text: No war, public: yes}]
        italy: [propose-treaty: {treaty_name: Second Pact, parties: [germany], text: No war, public: yes}]
    - orders:
        germany:
          - {sign-treaty: {treaty: Second Pact}, status: refused, reason: withdrawn}
          - renounce-treaty: {treaty: First Pact}
        italy:
          - {sign-treaty: {treaty: First Pact}, status: refused, reason: withdrawn}
          - renounce-treaty: {treaty: Second Pact}
      came_between: [germany, italy]
      questions: []
      tables: {treaties: []}
      not_told: {france: [Pact]}

- name: war-breaks-a-public-treaty
  rules: [broken-treaties, morale-events]
  base: small
  position:
    treaties:
      pact: {name: Rhine Pact, parties: [france, germany], text: No war, public: yes, made: April 1939}
      loan: {name: Quiet Loan, parties: [france, germany], text: Ten EP, made: April 1939}
      other: {name: Alpine Pact, parties: [germany, italy], text: No war, public: yes, made: April 1939}
  turns:
    - declarations: [{by: germany, declare-war: {other: france}}]
      questions: [{rule: broken-treaties, about: Germany has broken, suggests: {morale: -5}}]
      tables:
        treaties: {pact: {standing: broken, broken_by: germany}, loan: {standing: in-force}, other: {standing: in-force}}
        morale: {germany current: 95, france current: 100}
      not_told: {italy: [Quiet Loan]}

- name: the-gm-prices-a-renounced-treaty
  rules: [broken-treaties]
  base: small
  position:
    treaties: {pact: {name: Rhine Pact, parties: [france, germany], text: No war, public: yes, made: April 1939}}
  turns:
    - orders:
        france: [renounce-treaty: {treaty: pact}]
        italy: [{renounce-treaty: {treaty: pact}, rejected: {treaty: not a treaty of yours}}]
      questions: [{rule: broken-treaties, answer: {morale: -12, reputation: Nobody trusts France}}]
      tables: {morale: {france current: 88}}
      news: {everyone: [France has broken "Rhine Pact", Nobody trusts France]}

- name: a-secret-treaty-is-broken-in-secret
  rules: [broken-treaties]
  base: small
  position:
    treaties: {loan: {name: Quiet Loan, parties: [france, germany], text: Ten EP, made: April 1939}}
  turns:
    - orders: {france: [renounce-treaty: {treaty: loan}]}
      questions: []
      news: {germany: [France has broken "Quiet Loan"]}
      not_told: {italy: [Quiet Loan]}

- name: two-of-three-parties-renounce-and-both-pay
  rules: [broken-treaties]
  base: small
  position:
    treaties: {pact: {name: Pact, parties: [france, germany, italy], text: No war, public: yes, made: April 1939}}
  turns:
    - orders:
        france: [renounce-treaty: {treaty: pact}, {renounce-treaty: {treaty: pact}, status: refused}]
        italy: [renounce-treaty: {treaty: pact}]
      tables: {morale: {france current: 95, italy current: 95, germany current: 100}}

- name: a-treaty-that-all-renounce-costs-nothing
  rules: [broken-treaties]
  base: small
  position:
    treaties: {pact: {name: Pact, parties: [france, germany], text: No war, public: yes, made: April 1939}}
  turns:
    - orders:
        france: [renounce-treaty: {treaty: pact}]
        germany: [renounce-treaty: {treaty: pact}]
      questions:
        - {rule: broken-treaties, about: France, suggests: {morale: 0}}
        - {rule: broken-treaties, about: Germany, suggests: {morale: 0}}
      tables: {morale: {france current: 100, germany current: 100}}

- name: the-gm-finds-a-treaty-broken
  rules: [broken-treaties]
  base: small
  position:
    treaties: {pact: {name: Pact, parties: [france, germany], text: No ships, public: yes, made: April 1939}}
  turns:
    - orders:
        gm:
          - {find-breach: {treaty: pact, breaker: italy}, rejected: {breaker: not a party}}
          - find-breach: {treaty: pact, breaker: germany}
      came_between: [germany]
      tables:
        treaties: {pact: {standing: broken, broken_by: germany}}
        morale: {germany current: 95}
