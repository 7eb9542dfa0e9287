- name: exiles-recruit-each-quarter
  rules: [exile-manpower, manpower-income]
  base: europe
  start: September 1914
  working: >-
    Serbia has lost its one personnel centre, though it holds Nish, and gets 1 in October alone.
    Belgium holds its own and gets 1 a month from it. The occupier gets nothing.
  position:
    sites: {belgrade: {nation: austria-hungary, cities: 1}, brussels: {cities: 1}}
  turns:
    - tables: {manpower: [{nation: belgium, amount: 1}]}
    - tables: {manpower: {serbia: 1, belgium: 2}}
    - tables: {manpower: {serbia: 1, belgium: 3, austria-hungary: 0}}

- name: metals-shortage-navy-first
  rules: [factory-inputs, naval-factories-first, factory-output, resource-stockpile]
  base: europe
  working: min(6, 5, 1.5 / 0.5) = 3 factories. 6 - 3, 5 - 3, 1.5 - 1.5.
  position:
    stockpiles: {france iron: 6, france coal: 5, france metals: 1.5}
    factories:
      creusot: {name: Creusot, nation: france, place: paris, kind: weaponry, level: 4}
      fives: {name: Fives, nation: france, place: lille, kind: weaponry, level: 3}
      bourges: {name: Bourges, nation: france, place: paris, kind: supply, level: 3}
      toulon: {name: Toulon, nation: france, place: marseille, kind: naval}
  turns:
    - orders:
        france:
          - factory-priority: {factories: [creusot, bourges, fives, toulon]}
            status: partly done
            rule: naval-factories-first
            reason: opens with Toulon
      tables:
        production_points: {france weaponry: 4, france supply: 3, france naval: 0}
        stockpiles: {france iron: 3, france coal: 2, france metals: 0}
        shortages: [{place: lille, resources: metals}]
      news: {france: ["Idle for lack of special metals: Fives"]}
      summaries: {france: [Fives | Weaponry | 3 | Lacked special metals]}
      standing: {france: [Factory priority]}

- name: the-usual-priority-and-an-idle-factory
  rules: [factory-inputs, naval-factories-first]
  base: europe
  working: >-
    Coal for 3 runs the yard, the level 4 supply factory, and weaponry before supply at level 3.
    Next month, with coal to spare, the idle factory takes nothing but the yard still runs.
  position:
    stockpiles: {france iron: 9, france coal: 3, france metals: 9}
    factories:
      angers: {name: Angers, nation: france, place: paris, kind: supply, level: 3}
      bourges: {name: Bourges, nation: france, place: paris, kind: supply, level: 4}
      fives: {name: Fives, nation: france, place: lille, kind: weaponry, level: 3}
      toulon: {name: Toulon, nation: france, place: marseille, kind: naval, level: 1}
  turns:
    - tables: {production_points: {france weaponry: 3, france supply: 4}}
    - corrections: {stockpiles: {france coal: 9}}
      orders:
        france:
          - factory-priority: {factories: [fives], idle: [fives]}
            rejected: {idle: Either rank Fives}
          - factory-priority: {idle: [bourges, toulon]}
            status: partly done
      tables:
        production_points: {france weaponry: 6, france supply: 7}
        stockpiles: {france coal: 6}
        shortages: []

- name: cut-off-and-retaken-factories
  rules: [factory-network, captured-factory, factory-output]
  base: europe
  working: 4 + 3 + 1 = 8. Three factories x (1, 1, 0.5).
  position:
    sites:
      lyon: {name: Lyon, nation: france, home: france}
      nancy: {name: Nancy, nation: france, home: france}
      sedan: {name: Sedan, nation: germany, home: france}
    railways: {lyon paris: {cut: no}, nancy sedan: {cut: no}, paris sedan: {cut: no}, metz sedan: {cut: no}}
    stockpiles:
      {france iron: 10, france coal: 10, france metals: 10, germany iron: 1, germany coal: 1, germany metals: 1}
    factories:
      paris: {name: Paris, nation: france, place: paris, kind: weaponry, level: 4}
      lyon: {name: Lyon, nation: france, place: lyon, kind: weaponry, level: 3}
      lille: {name: Lille, nation: france, place: lille, kind: weaponry, level: 4}
      nancy: {name: Nancy, nation: france, place: nancy, kind: weaponry, level: 3}
      sedan: {name: Sedan, nation: france, place: sedan, kind: weaponry, level: 2}
  turns:
    - orders:
        gm:
          - control: {site: lille, holder: germany, turn: 2}
          - control: {site: lille, holder: france, turn: 5}
      tables:
        production_points: [{nation: france, kind: weaponry, amount: 8}]
        stockpiles: {france iron: 7, france coal: 7, france metals: 8.5, germany iron: 1}
      news: {france: ["In enemy hands, and idle: Sedan", "Cut off from the network, and idle: Nancy"]}

- name: the-gm-picks-between-equal-halves
  rules: [factory-network]
  base: europe
  working: >-
    Two level 3 factories are split, and the GM's pick holds next month. With a level more, the
    other part is the network whatever he picked.
  position:
    railways: {paris marseille: {cut: yes}}
    stockpiles: {france iron: 9, france coal: 9, france metals: 9}
    factories:
      marseille: {name: Marseille, nation: france, place: marseille, kind: supply}
      paris: {name: Paris, nation: france, place: paris, kind: weaponry}
  turns:
    - questions: [{rule: factory-network, suggests: {factory: marseille}, answer: {factory: paris}}]
      tables: {production_points: {france weaponry: 3, france supply: 0}}
    - questions: []
      tables: {production_points: {france weaponry: 6, france supply: 0}}
    - corrections: {factories: {marseille: {level: 4}}}
      tables: {production_points: {france weaponry: 6, france supply: 4}}

- name: builds-paid-in-order
  rules: [unit-build-cost, rebuild-from-dead-pile, special-unit-dates, production-delay]
  base: workshops
  start: October 1914
  working: >-
    October + 6 = April 1915, before May 1915. The division costs 6 and 6, leaving 6 and 8.
    Artillery is 3 x 3 = 9 > 6. The rebuild is 5 / 2, up to 3, with 5 manpower.
  position:
    production_points: {germany weaponry: 12}
    manpower: {germany: 14}
    units:
      lost: {nation: germany, name: 9th Division, full: 5, status: dead}
  turns:
    - orders:
        germany:
          - build-unit: {arm: mountain, size: regiment, strength: 2, special: alpenkorps}
            status: refused
            rule: special-unit-dates
            reason: Order it in November 1914 or later
          - build-unit: {arm: infantry, strength: 6}
            cost: {weaponry: 6, manpower: 6}
            notes: [Due in April 1915]
          - build-unit: {arm: artillery, size: regiment, strength: 3}
            status: refused
            reason: 9 needed, 6 left
          - rebuild-unit: {unit: lost}
            cost: {weaponry: 3, manpower: 5}
            notes: [Due in January 1915]
      tables:
        production_points: {germany weaponry: 3}
        manpower: {germany: 3}
        units: []
      not_told: {france: [Infantry Division]}

- name: the-cost-chart-rounds-up-for-each-unit
  rules: [unit-build-cost, rebuild-from-dead-pile, production-delay]
  base: workshops
  working: >-
    Two 3-SP shock units cost 2 x 5. A 3-SP battery takes 1.5 manpower, so 2. A fort takes none.
    An engineer and an HQ go by the unit. 6 RPL points are units of 4 and 2. 3 lift cost 6 and 2.
    Rebuilt, a 3-SP cavalry unit is 6 / 2. That leaves 50 - 44 = 6, for one of three 4-SP divisions.
  position:
    production_points: {germany weaponry: 50}
    manpower: {germany: 40}
    units:
      horse: {nation: germany, name: Uhlans, arm: cavalry, full: 3, status: dead}
      foot: {nation: germany, name: Guards, full: 3}
  turns:
    - orders:
        germany:
          - build-unit: {arm: shock, size: brigade, strength: 3, count: 2}
            cost: {weaponry: 10, manpower: 6}
          - build-unit: {arm: artillery, size: regiment, strength: 3}
            cost: {weaponry: 9, manpower: 2}
          - build-unit: {arm: fortress, strength: 6}
            cost: {weaponry: 6}
          - build-unit: {arm: engineer, size: regiment}
            cost: {weaponry: 3, manpower: 1}
            notes: [November 1914]
          - build-unit: {arm: hq, size: army, strength: 5}
            cost: {weaponry: 4, manpower: 2}
          - build-rpl: {points: 6}
            cost: {weaponry: 3, manpower: 6}
            notes: [September 1914]
          - build-lift: {points: 3}
            cost: {weaponry: 6, manpower: 2}
          - rebuild-unit: {unit: horse}
            cost: {weaponry: 3, manpower: 3}
          - build-unit: {arm: infantry, strength: 4, count: 3}
            status: partly done
            reason: Cut to 1
          - build-rpl: {points: 8}
            status: partly done
            reason: Cut to 4
          - rebuild-unit: {unit: foot}
            rejected: {unit: not in the dead pile}
          - build-unit: {arm: infantry}
            rejected: {strength: Give its strength}
    - news: {germany: ["Arrived at Essen: 2 × RPL (4-3); RPL (2-3)"]}
    - date: November 1914
      tables:
        amphibious_lift: {germany: 3}
        units: {horse: {status: map, place: essen, full: 3, arrived: November 1914}}

- name: special-units-wait-for-their-dates
  rules: [special-unit-dates]
  base: workshops
  start: July 1916
  working: >-
    Tanks take 9 months, to April 1917: just in time for France's first type, but not for its 9-4
    or Britain's 12-4. The GM has put the Irish back to February 1917, a month too late.
  position:
    production_points: {france weaponry: 99, britain weaponry: 99}
    manpower: {france: 99, britain: 99}
    house_rules: {first_arrivals: {value: "britain irish: February 1917"}}
  turns:
    - orders:
        france:
          - build-unit: {arm: armour, size: brigade, strength: 6}
            cost: {weaponry: 18, manpower: 3}
          - build-unit: {arm: armour, size: brigade, strength: 9}
            status: refused
            reason: before May 1918
          - build-unit: {arm: infantry, strength: 6, special: canadian}
            rejected: {special: You have no Canadian units}
        britain:
          - build-unit: {arm: armour, size: brigade, strength: 12}
            status: refused
            reason: before November 1917
          - build-unit: {arm: infantry, strength: 7, special: canadian}
          - build-unit: {arm: infantry, strength: 7, special: irish}
            status: refused

- name: a-force-pool-caps-the-counters
  rules: [unit-build-cost]
  base: workshops
  working: Of 3 counters one is in the dead pile, so 2 can be built, and then no more.
  position:
    production_points: {france weaponry: 99}
    manpower: {france: 99}
    force_pools: {france infantry division: {counters: 3}}
    units:
      lost: {nation: france, name: 1st Division, full: 4, status: dead}
  turns:
    - orders:
        france:
          - rebuild-unit: {unit: lost}
          - build-unit: {arm: infantry, strength: 4, count: 3}
            status: partly done
            reason: Cut to 2
          - build-unit: {arm: infantry, strength: 4}
            status: refused
            reason: force pool
          - build-unit: {arm: infantry, size: brigade, strength: 2}

- name: one-supply-batch
  rules: [supply-build]
  base: workshops
  source: book
  working: One batch is 3 points in and 5 supply out. Germany's 8 points pay for 2 of 3 batches.
  position:
    production_points: {france supply: 3, germany supply: 8, britain weaponry: 9}
  turns:
    - orders:
        france:
          - build-supply: {batches: 1}
            cost: {supply production: 3}
        germany:
          - build-supply: {batches: 3}
            status: partly done
            reason: Cut to 2
        britain:
          - build-supply: {batches: 1}
            status: refused
      tables:
        production_points: {france supply: 0, germany supply: 2}
        production_track:
          - {nation: france, goods: supply, points: 5, due: September 1914}
          - {nation: germany, goods: supply, points: 10}
    - tables: {supply: {france marseille: 5, germany leipzig: 10}, production_track: []}

- name: infantry-division-delay
  rules: [production-delay, arrival-placement]
  base: workshops
  start: March 1915
  source: book
  working: March + 6 is September, and March + 3 is June. Infantry appears at a weaponry factory.
  position:
    production_points: {germany weaponry: 9}
    manpower: {germany: 12}
    units:
      lost: {nation: germany, name: 9th Division, full: 6, status: dead}
  turns:
    - orders:
        germany:
          - build-unit: {arm: infantry, strength: 6, called: 50th Division}
          - rebuild-unit: {unit: lost}
      tables:
        production_track:
          - {name: 50th Division, due: September 1915}
          - {name: 9th Division, due: June 1915}
    - date: June 1915
      tables: {units: [{name: 9th Division, place: essen, arrived: June 1915}]}
    - date: September 1915
      orders:
        germany:
          - place-arrival: {build: 50th Division (6-4), place: leipzig}
            status: refused
            reason: It could at Essen or Berlin
          - place-arrival: {build: 50th Division (6-4), place: berlin}
      tables:
        units: [{name: 9th Division}, {name: 50th Division, place: berlin, full: 6}]

- name: an-arrival-needs-a-factory
  rules: [arrival-placement]
  base: workshops
  working: >-
    Berlin is cut off from the other two factories, so its division appears at Essen. France has
    lost its only weaponry factory, and its division with it.
  position:
    railways: {berlin essen: {cut: yes}, berlin leipzig: {cut: yes}, essen leipzig: {cut: no}}
    sites: {paris: {nation: germany}}
    production_track:
      one: {nation: germany, name: Guards, arm: infantry, points: 6, place: berlin, due: August 1914}
      two: {nation: france, name: Zouaves, arm: infantry, points: 6, due: August 1914}
  turns:
    - tables:
        units: [{name: Guards, place: essen}]
        production_track: []
        production_points: []
      news:
        germany: [Berlin could not take it]
        france: ["Destroyed, for lack of a weaponry factory in the network: Zouaves"]

- name: serbia-needs-a-port
  rules: [serbian-replacement-route, allied-replacements]
  base: workshops
  working: >-
    The route is Paris, Marseille, the sea, Salonika, Nish. Serbia has 4 + 1 + 1 manpower, less 4.
  position:
    sites: {nish: {cities: 1}}
    production_points: {france weaponry: 2}
    manpower: {serbia: 4}
  turns:
    - orders:
        serbia:
          - allow-replacements: {builder: france, manpower: 4, monthly: yes}
        france:
          - build-rpl: {points: 4, receiver: serbia}
            status: refused
            rule: serbian-replacement-route
    - corrections: {nations: {bulgaria: {side: central}}}
      orders:
        france:
          - build-rpl: {points: 4, receiver: serbia}
            cost: {weaponry: 2}
            uncertain: yes
      tables: {manpower: {serbia: 2, france: 0}}
    - tables: {units: [{nation: serbia, arm: rpl, full: 4, place: paris}]}
      news: {serbia: [Arrived at Paris]}

- name: allies-build-only-by-consent-and-in-their-pairs
  rules: [allied-replacements, serbian-replacement-route]
  base: workshops
  working: >-
    Serbia has lost every personnel centre and needs no route. Belgium allows Britain 4 and France
    nothing. Romania's own line takes 2 of its 5 manpower first, which leaves Russia too few for
    4 points but enough for 3. Those appear next to Romania.
  position:
    nations: {romania: {side: entente, neutral: no}}
    sites:
      belgrade: {nation: austria-hungary, cities: 1}
      odessa: {name: Odessa, nation: russia, home: russia, landmarks: [romanian-border]}
    railways: {moscow odessa: {cut: no}}
    factories:
      bucharest: {name: Bucharest, nation: romania, place: bucharest, kind: weaponry}
    production_points:
      {france weaponry: 9, britain weaponry: 9, russia weaponry: 9, romania weaponry: 1}
    manpower: {serbia: 4, belgium: 20, romania: 5}
  turns:
    - orders:
        serbia:
          - allow-replacements: {builder: france, manpower: 9}
        belgium:
          - allow-replacements: {builder: britain, manpower: 4}
          - allow-replacements: {builder: russia, manpower: 4}
            rejected: {builder: cannot build RPL for you}
        romania:
          - allow-replacements: {builder: russia, manpower: 9}
          - build-rpl: {points: 2}
        france:
          - build-rpl: {points: 4, receiver: serbia}
          - build-rpl: {points: 4, receiver: belgium}
            status: refused
            reason: Manpower that Belgium has allowed
          - build-rpl: {points: 4, receiver: romania}
            rejected: {receiver: "only for yourself, Belgium and Serbia"}
          - build-supply: {batches: 1, receiver: belgium}
            rejected: {receiver: Only Germany}
        britain:
          - build-rpl: {points: 8, receiver: belgium}
            status: partly done
            reason: Cut to 4
        russia:
          - build-rpl: {points: 4, receiver: romania}
            status: refused
            reason: "Romania's manpower: 4 needed, 3 left"
          - build-rpl: {points: 3, receiver: romania}
      tables: {manpower: {serbia: 0, belgium: 16, romania: 0}}
    - tables:
        units:
          - {nation: serbia, place: paris}
          - {nation: belgium, place: london}
          - {nation: romania, place: bucharest, full: 2}
          - {nation: romania, place: odessa, full: 3}

- name: transit-to-istanbul
  rules: [ottoman-transit-via-romania]
  base: workshops
  source: book
  working: min(3, 2) = 2. min(15, 10) = 10. A second line finds the month's room taken.
  position: &transit
    nations: {ottoman-empire: {side: central, neutral: no}}
    production_points: {germany weaponry: 20, germany supply: 20}
    manpower: {ottoman-empire: 20}
  turns:
    - orders:
        ottoman-empire:
          - allow-replacements: {builder: germany, manpower: 20}
        germany:
          - send-through-romania: {units: 3, supply: 15}
            status: partly done
            reason: Cut to 2 RPL units and 10 supply points
            cost: {weaponry: 4, supply production: 6}
          - send-through-romania: {supply: 5}
            status: refused
          - send-through-romania: {supply: 7}
            rejected: {supply: batches of 5}
      tables: {manpower: {ottoman-empire: 12}}
    - tables:
        supply: [{nation: ottoman-empire, place: istanbul, amount: 10}]
        units:
          - {nation: ottoman-empire, name: RPL, full: 4, place: istanbul}
          - {nation: ottoman-empire, name: RPL 2, full: 4, place: istanbul}

- name: romania-shuts-the-way-to-istanbul
  rules: [ottoman-transit-via-romania, allied-replacements]
  base: workshops
  working: What was on its way appears at a German factory, as does supply built in the usual way.
  position: *transit
  turns:
    - orders:
        germany:
          - send-through-romania: {supply: 5}
          - build-supply: {batches: 2, receiver: ottoman-empire}
    - corrections: {nations: {romania: {side: entente}}}
      orders:
        germany:
          - send-through-romania: {supply: 5}
            status: refused
            reason: Romania is not neutral
      tables: {supply: [{nation: ottoman-empire, place: leipzig, amount: 15}]}
      news: {ottoman-empire: [since Romania is not neutral]}

- name: exile-armies-stay-near-home
  rules: [exile-army-limits]
  base: europe
  source: book
  working: Lemnos and Basra are each over 2,000 km from that army's home. Corfu is under 600.
  position:
    sites:
      brussels: {latitude: 50.8, longitude: 4.4}
      nish: {latitude: 43.3, longitude: 21.9}
      lemnos: {name: Lemnos, nation: greece, home: greece, latitude: 39.9, longitude: 25.2}
      corfu: {name: Corfu, nation: greece, home: greece, latitude: 39.6, longitude: 19.9}
      basra: {name: Basra, nation: britain, home: ottoman-empire, latitude: 30.5, longitude: 47.8}
  turns:
    - orders:
        belgium:
          - move-exile-army: {place: lemnos}
            status: refused
            reason: too far from home
        serbia:
          - move-exile-army: {place: basra}
            status: refused
          - move-exile-army: {place: corfu}
        france:
          - move-exile-army: {place: corfu}
            rejected: {form: Only Belgium and Serbia}
      questions:
        - {rule: exile-army-limits, about: Lemnos, suggests: {allowed: no}, answer: {allowed: no}}
        - {rule: exile-army-limits, about: Basra, suggests: {allowed: no}}
        - {rule: exile-army-limits, about: Corfu, suggests: {allowed: yes}}
      tables: {nations: {serbia: {abroad: corfu}, belgium: {abroad: ""}}}

- name: an-exile-hq-is-rebuilt-from-rpl
  rules: [exile-army-limits]
  base: europe
  working: 3 points are too few. With 3 + 4, the HQ takes 4 and leaves 3.
  position:
    sites: {brussels: {nation: germany}}
    units:
      hq: {nation: belgium, name: Army HQ, arm: hq, size: army, status: dead}
      first: {nation: belgium, name: First, arm: rpl, full: 3, place: paris}
      second: {nation: belgium, name: Second, arm: rpl, full: 4, place: paris}
  turns:
    - orders:
        belgium:
          - rebuild-exile-hq: {hq: hq, replacements: [first], place: lille}
            status: refused
            reason: takes 4 RPL points, and these units have 3
          - rebuild-exile-hq: {hq: hq, replacements: [first, second], place: brussels}
            status: refused
            reason: does not hold Brussels
          - rebuild-exile-hq: {hq: hq, replacements: [first, second], place: lille}
      questions: [{rule: exile-army-limits, suggests: {allowed: yes}}]
      tables:
        units: [{name: Army HQ, status: map, place: lille}, {name: Second, losses: 1}]

- name: a-factory-lost-before-the-opening-is-retaken
  rules: [captured-factory, factory-output]
  base: europe
  working: Lille works at 1, not 5. A factory added later with no level has the usual 3.
  position:
    sites: {lille: {nation: germany}}
    stockpiles: {france iron: 9, france coal: 9, france metals: 9}
    factories: {lille: {name: Lille, nation: france, place: lille, kind: weaponry, level: 5}}
  turns:
    - orders: {gm: [control: {site: lille, holder: britain}]}
      tables: {production_points: {france weaponry: 1}}
    - corrections: {factories: {paris: {name: Paris, nation: france, place: paris, kind: supply}}}
      tables: {production_points: {france weaponry: 2, france supply: 3}}

- name: a-force-pool-caps-rpl-too
  rules: [unit-build-cost]
  base: workshops
  working: One of 3 counters is on the map, so 8 of the 12 points are built.
  position:
    production_points: {france weaponry: 99}
    manpower: {france: 99}
    force_pools: {france rpl regiment: {counters: 3}}
    units: {drafts: {nation: france, name: Drafts, arm: rpl, full: 4, place: paris}}
  turns:
    - orders:
        france: [{build-rpl: {points: 12}, status: partly done, reason: Cut to 8}]
      tables: {manpower: {france: 91}}
