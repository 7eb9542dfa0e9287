# Set-up, the order of the month, the GM's events and rulings, neutrals, intelligence and victory.

- name: a-position-gets-the-usual-stocks
  rules: [campaign-setup, manpower-income]
  base: small
  working: 10m / 500 = 20,000, and a tenth of that. A stock that the position gives is kept.
  position:
    manpower: {italy ordinary: 7000}
    morale: {italy current: 90}
  opening:
    manpower: {germany ordinary: 20000, germany educated: 2000, italy ordinary: 7000, italy educated: 700}
    morale: {germany current: 100, germany maximum: 200, italy current: 90}
    nations: {germany: {opening_manpower: 20000}, italy: {opening_manpower: 7000}}

- name: what-is-researched-at-the-start-can-be-built
  rules: [campaign-setup, available-designs]
  base: tree
  position:
    tech_tree: {fighter: {researched: yes}}
  opening:
    designs: {germany fighter: {source: home}, germany night-fighter: {source: home}, germany jet: none}

- name: a-delivery-in-the-position-arrives
  rules: [campaign-setup, production-delay, game-calendar]
  base: small
  start: December 1939
  position:
    deliveries: [{ledger: supply, nation: germany, place: kiel, amount: 30, due: February 1940}]
  turns:
    - tables: {supply: []}
    - entries: {production-delay: {supply: {germany kiel: {amount: 30, working: February 1940}}}}

- name: a-quiet-month-asks-nothing
  rules: [turn-sequence, monthly-income, domestic-spending-cost]
  base: small
  working: 200 + 100 + 10 - 70. Poland has 50 + 50 + 5 - 35.
  turns:
    - questions: []
      news: {germany: []}
      tables:
        economy_points: {germany: 240, france: 240, poland: 70}
        manpower: {germany ordinary: 20000}
        morale: {germany current: 100}

- name: phases-outrank-the-order-of-the-sheet
  rules: [turn-sequence, economy-rounding]
  base: tree
  working: >-
    20 EP are sent first. 110 come in and 70 go on domestic spending. 40 buy 500 trucks at 20
    points each, so research, though listed first, finds nothing.
  position: {economy_points: {germany: 20}}
  turns:
    - orders:
        germany:
          - research-list: {topics: [fighter]}
            notes: ["The list waits at Fighter. Economy points: 2 needed, 0 left"]
          - produce-equipment: {equipment: truck, method: individual, quantity: 600}
            status: partly done
            reason: Cut to 500
          - send-funds: {receiver: italy, amount: 20}
      came_between: [italy]
      tables: {economy_points: {germany: 0}}

- name: the-gm-announces-events
  rules: [gm-discretion]
  base: small
  turns:
    - orders:
        gm:
          - announce-event: {text: A hard winter is forecast}
          - announce-event: {text: Strikes in the Ruhr, nations: [germany]}
      news: {everyone: [A hard winter], germany: [Strikes in the Ruhr]}
      not_told: {france: [Strikes]}

- name: the-gm-gives-and-takes
  rules: [gm-discretion, morale-events]
  base: small
  working: Nothing goes below 0, morale stops at its maximum, and a lower maximum pulls morale down.
  turns:
    - orders:
        gm:
          - announce-event:
              text: A crash
              nations: [germany]
              effects:
                economy_points:germany: -500
                manpower:germany:ordinary:germany: 100
                manpower:germany:educated:germany: -50
                morale:germany:current: 150
            notes: [-200, all that it could move]
          - announce-event: {text: Famine, nations: [italy], effects: {"morale:italy:maximum": -120}}
          - announce-event: {text: A feast, nations: [france], effects: {"morale:france:maximum": 5}}
      came_between: [germany, italy]
      tables:
        economy_points: {germany: 40}
        manpower: {germany ordinary: 20100, germany educated: 1950}
        morale: {germany current: 200, italy maximum: 80, italy current: 80, france maximum: 200}
      entries: {gm-discretion: {economy_points: {germany: {amount: -200, working: A crash}}}}
      not_told: {france: [A crash, Famine]}

- name: a-request-waits-for-the-gm
  rules: [gm-discretion]
  base: small
  turns:
    - orders:
        germany:
          - request: {text: May we hire volunteers abroad}
            uncertain: yes
            notes: ["The GM: At a price"]
      questions:
        - rule: gm-discretion
          facts: {Request: hire volunteers}
          suggests: {}
          answer:
            reply: At a price
            effects:
              economy_points:germany: -10
              manpower:germany:ordinary:germany: 300
              morale:germany:current: -2
      came_between: [germany]
      tables:
        economy_points: {germany: 230}
        manpower: {germany ordinary: 20300}
        morale: {germany current: 98}
      not_told: {france: [volunteers]}

- name: intelligence-gives-only-what-the-gm-writes
  rules: [intelligence-questions]
  base: small
  position:
    economy_points: {france: 4321}
    stocks: {france paris char: 77}
  turns:
    - orders:
        germany:
          - ask-intelligence: {target: france, question: How rich are they}
            uncertain: yes
            notes: [Very rich]
          - ask-intelligence: {target: germany, question: And we}
            rejected: {target: other than your own}
      questions:
        - rule: intelligence-questions
          facts: {Economy: "4,321 EP", Stockpile: 77 Char, The two are: At peace, Questions asked: "1 this month, 0 before"}
          suggests: {}
          answer: {answer: Very rich}
      not_told: {germany: ["4,321", 77 Char], france: [How rich, Very rich]}
    - declarations: [{by: germany, declare-war: {other: france}}]
      orders: {germany: [ask-intelligence: {target: france, question: And now}]}
      questions:
        - rule: intelligence-questions
          facts: {The two are: At war, Questions asked: "1 this month, 1 before"}
          answer: {answer: No word}
      tables:
        intelligence:
          - {nation: germany, target: france, asked: May 1939, answer: Very rich}
          - {nation: germany, target: france, asked: June 1939, answer: No word}

- name: neutrals-are-granted-their-designs
  rules: [neutral-nations]
  base: small
  position:
    grants: {poland tank: {due: July 1939}, poland flak: {due: July 1939}, poland bomber: {due: July 1939}}
  turns:
    - questions: []
    - questions:
        - {rule: neutral-nations, about: Tank, suggests: {timing: now}}
        - {rule: neutral-nations, about: Flak gun, answer: {timing: later}}
        - {rule: neutral-nations, about: Bomber, answer: {timing: never}}
      tables:
        designs: {poland tank: {source: home}, poland flak: none}
      news: {poland: [You can now build the Tank]}
      not_told: {poland: [Flak, Bomber]}
    - orders: {poland: [produce-equipment: {equipment: tank, method: individual, quantity: 1}]}
      tables:
        designs: {poland flak: {source: home}, poland bomber: none}
        grants: []

- name: neutrals-do-no-research-but-may-buy-designs
  rules: [neutral-nations, transfers-between-nations]
  base: small
  position: {stocks: {poland warsaw char: 5}}
  turns:
    - orders:
        poland:
          - research-list: {topics: [copy-char]}
            rejected: {form: Only great powers}
          - start-atomic-project: {pace: long, site: warsaw}
            rejected: {form: Only great powers}
          - concede: {}
            status: refused
            rule: victory
        france: [send-design: {design: france char, receiver: poland}]
      tables: {designs: {poland char: {source: bought}}}

- name: the-last-power-left-wins
  rules: [victory]
  base: small
  turns:
    - orders: {italy: [concede: {}]}
      questions: []
      news: {everyone: [Italy concedes]}
    - orders:
        france: [concede: {}]
        italy: [{concede: {}, status: refused}]
      questions: [{rule: victory, about: won by Germany, suggests: {end: yes}}]
      campaign_ends: yes
      tables: {nations: {germany: {fate: victor}, france: {fate: conceded}, poland: {fate: playing}}}

- name: the-gm-may-play-on-with-one-power-left
  rules: [victory]
  base: small
  position: {nations: {france: {fate: conceded}, italy: {fate: conceded}}}
  turns:
    - questions: [{rule: victory, answer: {end: no}}]
      tables: {nations: {germany: {fate: playing}}}

- name: the-campaign-can-end-when-all-concede-together
  rules: [victory]
  base: small
  turns:
    - orders: {germany: [concede: {}], france: [concede: {}], italy: [concede: {}]}
      questions: [{rule: victory, about: with no winner, suggests: {end: yes}}]
      campaign_ends: yes

- name: a-shared-win-needs-every-partner-in-the-same-month
  rules: [victory]
  base: small
  turns:
    - orders:
        germany:
          - share-victory: {partners: [italy]}
          - share-victory: {partners: [france]}
            status: refused
            reason: An earlier line
          - share-victory: {partners: [poland]}
            rejected: {partners: not a great power}
        italy: [share-victory: {partners: [germany, france]}]
      questions: []
      not_told: {france: [share victory]}
    - orders:
        germany: [share-victory: {partners: [italy]}]
        italy: [share-victory: {partners: [germany]}]
      questions:
        - {rule: victory, facts: {Still in play: France}, suggests: {}, answer: {end: yes}}
      campaign_ends: yes
      news: {everyone: [won by Germany and Italy]}
      tables: {nations: {germany: {fate: victor}, italy: {fate: victor}, france: {fate: playing}}}

- name: four-powers-cannot-share-the-win
  rules: [victory]
  base: small
  position: {nations: {poland: {neutral: no}}}
  turns:
    - orders:
        germany:
          - share-victory: {partners: [france, italy, poland]}
            rejected: {partners: At most three}
