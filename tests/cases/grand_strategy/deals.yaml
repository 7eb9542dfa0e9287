# Trades, loans and drafted intelligence. With no orders each power gains 40 EP a month.

- name: a-trade-moves-both-sides-with-lift-and-crews
  rules: [transfers-between-nations, arms-sale-manpower]
  base: small
  working: 40 tanks take 40 x 2 manpower from Italy. Each has 280 EP by then, and 30 change hands.
  position: {stocks: {germany berlin tank: 40}}
  turns:
    - orders:
        germany:
          - offer-trade: &tanks {other: italy, give: "stock:tank", give_amount: 40, give_to: rome, get: ep, get_amount: 30}
          - {offer-trade: *tanks, status: refused, reason: already made}
          - offer-trade: {other: italy, give: "stock:tank", give_amount: 1, give_to: paris}
            rejected: {form: a place that Italy holds}
          - {offer-trade: {other: italy, give: ep}, rejected: {give_amount: how much}}
      news: {italy: ["Germany offers a trade: Germany gives Italy 40 × Tank at Rome for 30 EP"]}
      tables: {economy_points: {germany: 240, italy: 240}}
      not_told: {france: [Tank, trade]}
    - orders:
        italy:
          - accept-offer: {deal: Germany gives Italy 40 × Tank at Rome for 30 EP}
            uncertain: yes
            cost: {EP: 30, manpower: 80}
            notes: []
      questions: [{rule: transfers-between-nations, suggests: {allowed: yes}}]
      news: {germany: [The trade went through, 120 rail lift]}
      entries: {arms-sale-manpower: {manpower: {italy ordinary: -80, germany ordinary: 80}}}
      tables:
        economy_points: {germany: 310, italy: 250}
        stocks: [{nation: italy, place: rome, equipment: tank, amount: 40}]
        deals: [{standing: done}]

- name: neither-side-moves-if-one-cannot
  rules: [transfers-between-nations]
  base: small
  working: Germany has 37 tanks of the 40, then the GM stops them, and then the offer lapses.
  position: {stocks: {germany berlin tank: 37}}
  turns:
    - orders: {germany: [offer-trade: *tanks]}
    - orders:
        italy:
          - accept-offer: &accept {deal: Germany gives Italy 40 × Tank at Rome for 30 EP}
            status: refused
            reason: Germany cannot deliver 40 × Tank
            cost: {}
      news: {germany: [No one stockpile of yours]}
      not_told: {italy: [stockpile of yours]}
      tables: {economy_points: {germany: 280, italy: 280}, deals: [{standing: offered}]}
    - corrections: {stocks: {germany berlin tank: 40}}
      orders: {italy: [{accept-offer: *accept, status: refused}]}
      questions: [{rule: transfers-between-nations, answer: {allowed: no}}]
      news: {italy: [An offer has lapsed]}
      tables: {economy_points: {italy: 320}, stocks: {germany berlin tank: 40}, deals: []}

- name: a-trade-is-no-way-round-the-givers-lift
  rules: [transfers-between-nations, transport-capacity]
  base: railways
  working: >
    10 rail lifts 30 tanks in a month, so 40 cannot go. No train takes 14 supply either, but 700
    shipping from Kiel does.
  position:
    stocks: {germany berlin tank: 50, germany berlin rail: 10, germany kiel shipping: 1200}
    supply: {germany kiel: 100}
  turns:
    - orders:
        germany:
          - offer-trade: *tanks
          - offer-trade: {other: italy, give: supply, give_amount: 14, give_to: rome}
    - orders:
        italy:
          - {accept-offer: *accept, status: refused, rule: transfers-between-nations}
          - {accept-offer: {deal: Germany gives Italy 14 × Supply at Rome}, notes: []}
      news: {germany: ["120 needed, 90 left", 700 shipping]}
      not_told: {italy: [90 left, 700 shipping]}
      tables: {supply: {italy rome: 14}, stocks: {germany berlin tank: 50}}

- name: changed-terms-need-a-fresh-acceptance
  rules: [transfers-between-nations]
  base: small
  working: France's sheet is read first, yet its acceptance does not catch the old price.
  turns:
    - orders: {germany: [offer-trade: {other: france, give: "design:tank", give_amount: 1, get: ep, get_amount: 10}]}
    - orders:
        france:
          - accept-offer: {deal: &cheap Germany gives France the Tank design for 10 EP}
            status: refused
            reason: fresh acceptance
        germany:
          - offer-trade: {other: france, give: "design:tank", give_amount: 1, get: ep, get_amount: 90, instead_of: *cheap}
      tables: {designs: {france tank: none}, deals: [{price: 90, standing: offered}]}
    - orders: {france: [accept-offer: {deal: Germany gives France the Tank design for 90 EP}]}
      tables: {designs: {france tank: {source: bought}}, economy_points: {germany: 410, france: 230}}

- name: the-same-terms-from-both-go-through-at-once
  rules: [transfers-between-nations]
  base: small
  working: France and Italy agree. Germany and Poland are 1 EP apart, so theirs stay offers.
  turns:
    - orders:
        france: [offer-trade: {other: italy, give: "design:char", give_amount: 1, get: ep, get_amount: 20}]
        italy: [offer-trade: {other: france, get: "design:char", get_amount: 1, give: ep, give_amount: 20}]
        germany: [offer-trade: {other: poland, give: ep, give_amount: 5}]
        poland: [offer-trade: {other: germany, get: ep, get_amount: 6}]
      came_between: [france, italy]
      tables: {designs: {italy char: {source: bought}}, economy_points: {france: 260, italy: 220, germany: 240}}
    - orders:
        poland: [decline-offer: {deal: Germany gives Poland 5 EP}]
        germany: [decline-offer: {deal: Germany gives Poland 6 EP}]
      news: {germany: [Called off by Poland]}
      tables: {deals: [{standing: done}]}

- name: a-loan-is-repaid-defaulted-on-and-resumed
  rules: [transfers-between-nations]
  base: small
  working: 110 in three instalments is 37, 37 and 36.
  turns:
    - orders:
        italy:
          - offer-loan: {other: germany, role: borrow, goods: ep, amount: 100, repaid: 110, instalments: 3}
          - offer-loan: {other: germany, role: borrow, goods: supply, amount: 9, repaid: 9, instalments: 3}
            rejected: {form: cannot be lent}
    - orders:
        germany:
          - accept-offer: &loan {deal: "Germany lends Italy 100 EP, against 110 EP in 3 instalments, starting after 1 month"}
      tables: {economy_points: {germany: 180, italy: 380}, deals: [{standing: repaying, due: July 1939}]}
    - entries: {transfers-between-nations: {economy_points: {germany: 37, italy: -37}}}
      news: {italy: [73 EP to go]}
    - orders:
        italy: [default-on-loan: *loan]
        germany: [{default-on-loan: *loan, rejected: {deal: no loan which you are repaying}}]
      news: {germany: ["Italy defaults, owing 73 EP"]}
      not_told: {france: [default]}
      tables: {economy_points: {germany: 297, italy: 423}}
    - tables: {deals: [{standing: defaulted, paid: 1}]}
    - orders: {italy: [resume-loan: *loan]}
      came_between: [germany]
      entries: {transfers-between-nations: {economy_points: {germany: 37, italy: -37}}}
    - corrections: {economy_points: {italy: 29}}
      news: {germany: [Italy cannot deliver 36 EP], italy: ["36 needed, 29 left"]}
      not_told: {germany: [29 left]}
      tables: {deals: [{standing: repaying, paid: 2}]}
    - entries: {transfers-between-nations: {economy_points: {germany: 36, italy: -36}}}
      tables: {deals: [{standing: repaid}]}

- name: an-answer-is-drafted-from-the-truth-and-blurred
  rules: [intelligence-questions]
  base: small
  working: >
    In peace a lone question is out by up to 15%. The top face makes 4,321 into 4,969, told as
    5,000, and the bottom face makes 100 into 85.
  position: {economy_points: {france: 4321}}
  turns:
    - orders:
        germany:
          - ask-intelligence: {target: france, topic: economy}
            notes: ["about 5,000 EP in reserve and about 85 EP of income"]
          - {ask-intelligence: {target: france}, rejected: {question: Choose a topic}}
      dice: {Blur: [201, 1]}
      questions: [{rule: intelligence-questions, facts: {Economy: "4,321 EP", The draft is out by: 15%}}]
      not_told: {germany: ["4,321"], france: [agents]}
    - declarations: [{by: germany, declare-war: {other: france}}]
      orders:
        germany:
          - {ask-intelligence: &morale {target: france, topic: morale}, notes: [Our agents report]}
          - ask-intelligence: *morale
          - ask-intelligence: *morale
          - {ask-intelligence: *morale, notes: [learnt nothing]}
      questions: [{rule: intelligence-questions, facts: {The draft is out by: 60%}}]
