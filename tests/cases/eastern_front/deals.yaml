# Trades, treaties and intelligence.

- name: a-truce-is-signed-and-paid-for-in-fuel
  rules: [transfers-between-nations, broken-treaties, intelligence-questions]
  base: east
  turns:
    - orders:
        germany:
          - propose-treaty: {treaty_name: Truce, parties: [soviet-union], text: A quiet week}
          - offer-trade: {other: soviet-union, give: fuel, give_amount: 2, note: for the truce}
          - {ask-intelligence: {target: soviet-union, topic: fuel}, notes: [Plenty]}
      questions: [{rule: intelligence-questions, facts: {The two are: At war}, answer: {answer: Plenty}}]
    - orders:
        soviet-union:
          - sign-treaty: {treaty: Truce}
          - accept-offer: {deal: Germany gives Soviet Union 2 fuel (for the truce)}
      entries: {transfers-between-nations: {fuel: {germany: -2, soviet-union: 2}}}
      tables: {treaties: [{standing: in-force}], intelligence: [{answer: Plenty}]}
