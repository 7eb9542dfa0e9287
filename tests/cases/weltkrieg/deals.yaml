# Trades, loans, treaties and intelligence.

- name: a-trade-keeps-within-the-sea-quota
  rules: [transfers-between-nations, sea-import-quotas, import-route]
  base: traders
  working: >
    The channel to Italy takes 8 points a month. With 3 sent outright the trade's 6 do not fit.
    A month later they do. Allies are shown none of these orders.
  position: {stockpiles: {britain coal: 40}}
  turns:
    - orders:
        britain:
          - offer-trade: {other: italy, give: coal, give_amount: 6}
          - {offer-trade: {other: germany, give: coal, give_amount: 1}, rejected: {form: Only allies}}
          - {offer-trade: {other: sweden, get: iron, get_amount: 1}, rejected: {form: Only allies}}
          - propose-treaty: {treaty_name: Separate peace, parties: [germany], text: Hush}
      tables: {orders_given: []}
    - orders:
        britain: [send-to-ally: {ally: italy, resource: coal, points: 3}]
        italy: [{accept-offer: &coal {deal: Britain gives Italy 6 coal}, status: refused}]
      news: {britain: [8 free points a month]}
      tables: {deals: [{standing: offered}]}
    - orders: {italy: [accept-offer: *coal]}
      entries: {transfers-between-nations: {stockpiles: {britain coal: -6, italy coal: 6}}}

- name: a-loan-of-iron-goes-by-rail
  rules: [transfers-between-nations]
  base: traders
  position: {stockpiles: {germany iron: 40, austria-hungary iron: 40}}
  turns:
    - orders:
        germany: [offer-loan: {other: austria-hungary, role: lend, goods: iron, amount: 4, repaid: 5, instalments: 2}]
        austria-hungary: [offer-loan: {other: germany, role: borrow, goods: iron, amount: 4, repaid: 5, instalments: 2}]
      came_between: [germany, austria-hungary]
      entries: {transfers-between-nations: {stockpiles: {germany iron: -4, austria-hungary iron: 4}}}
    - entries: {transfers-between-nations: {stockpiles: {germany iron: 3, austria-hungary iron: -3}}}

- name: entering-the-war-breaks-a-public-treaty
  rules: [broken-treaties, intelligence-questions]
  base: traders
  position:
    stockpiles: {france coal: 50}
    treaties:
      pact: {name: Baltic Pact, parties: [germany, sweden], signed_by: [germany, sweden], text: Peace, public: yes, made: August 1914}
  turns:
    - orders:
        gm: [bring-into-the-war: {neutral: sweden, side: entente}]
        germany: [{ask-intelligence: {target: france, topic: stockpiles}, notes: [about 70 coal]}]
      dice: {Blur: [101, 201, 101]}
      came_between: [sweden]
      news: {everyone: [Sweden has broken “Baltic Pact”]}
