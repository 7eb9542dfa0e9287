# The tech tree, reverse engineering and the atomic bomb.

- name: jet-researched-early
  rules: [research-cost, research-duration]
  base: tree
  working: 1944 - 1942 = +2, cost 5. 4 + 5 = 9 months.
  start: January 1942
  position: {tech_tree: {engines: {researched: yes}}}
  turns:
    - orders:
        germany:
          - research-list: {topics: [jet]}
            cost: {EP: 5, capacity: 5, educated: 50}
            notes: [between March 1942 and January 1943]
      dice: {Me-262: [4, 5]}
      tables: {research_projects: {germany jet: {due: October 1942}}}
      entries: {research-cost: {economy_points: {germany: {amount: -5, secret: Rolled 4 and 5}}}}
      not_told: {germany: [October 1942, Rolled]}
      standing: {germany: []}
    - date: August 1942
      tables: {research_capacity: {germany: 5}, manpower: {germany educated: 1950}, designs: {germany jet: none}}
    - tables: {research_capacity: {germany: 10}, manpower: {germany educated: 2000}, designs: {germany jet: {source: home}}}
      news: {germany: [You can build the Me-262 from October 1942]}
      not_told: {france: [Me-262]}

- name: research-list-fills-capacity
  rules: [research-queue, research-cost, research-prerequisites]
  base: small
  working: 3 + 2 = 5. D needs 5 of the 3 left.
  start: January 1940
  position:
    research_capacity: {germany: 8}
    tech_tree:
      a: {name: A, nation: germany, branch: First, step: 1, year: 1941}
      b: {name: B, nation: germany, branch: First, step: 2, year: 1940}
      c: {name: C, nation: germany, branch: Second, step: 1, year: 1939}
      d: {name: D, nation: germany, branch: Third, step: 1, year: 1942}
      e: {name: E, nation: germany, branch: Fourth, step: 1, year: 1940}
  turns:
    - orders:
        germany:
          - research-list: {topics: [a, b, c, d, e]}
            cost: {EP: 5, capacity: 5, educated: 50}
            notes: [B is passed over, The list waits at D]
      tables: {research_projects: [{topic: a}, {topic: c}]}
      standing: {germany: ["Research B, D and E"]}

- name: research-costs-by-years-ahead
  rules: [research-cost, research-queue]
  base: small
  source: book
  working: 8 + 12 + 20. Six years ahead is out of reach until the new year.
  start: December 1939
  position:
    research_capacity: {germany: 60}
    tech_tree:
      a: {name: A, nation: germany, branch: First, step: 1, year: 1942}
      b: {name: B, nation: germany, branch: Second, step: 1, year: 1943}
      c: {name: C, nation: germany, branch: Third, step: 1, year: 1944}
      d: {name: D, nation: germany, branch: Fourth, step: 1, year: 1945}
  turns:
    - orders:
        germany:
          - research-list: {topics: [d, a, b, c]}
            cost: {EP: 40, capacity: 40, educated: 400}
            notes: [1945 is more than 5 years ahead]
    - orders: {germany: [{keep: research-list, cost: {EP: 20, capacity: 20, educated: 200}}]}

- name: a-list-climbs-the-tree-by-itself
  rules: [research-queue, research-prerequisites, research-duration]
  base: tree
  working: The Fighter takes 1 + 1 months and brings its variant. Its derivative takes one die.
  turns:
    - orders:
        germany:
          - research-list: {topics: [fighter-2, jet, fighter]}
            notes: [it needs Fighter first, it needs Jet engines first]
      dice: {Fighter: [1, 1]}
    - orders: {germany: [{keep: research-list, cost: {}}]}
      tables: {designs: {germany fighter: {source: home}, germany night-fighter: {source: home}}}
    - orders: {germany: [{keep: research-list, cost: {EP: 3, capacity: 3, educated: 30}}]}
      dice: {Fighter II: [1]}
      tables: {designs: {germany fighter-2: {source: home}}, research_projects: []}
      standing: {germany: [Research Me-262]}

- name: a-research-item-only-unlocks
  rules: [research-duration, research-prerequisites]
  base: tree
  working: The longest roll ends when the forecast says that it must.
  position: {research_capacity: {germany: 20}}
  turns:
    - orders: {germany: [research-list: {topics: [engines, jet]}]}
      dice: {Jet engines: [6, 6]}
    - date: April 1940
      tables: {tech_tree: {engines: {researched: yes}}, designs: {germany jet: none}}
    - orders: {germany: [{keep: research-list, cost: {EP: 12, capacity: 12, educated: 120}}]}

- name: research-waits-for-educated-manpower
  rules: [research-queue, research-cost]
  base: tree
  position: {manpower: {germany educated: 49}}
  turns:
    - orders:
        germany: [{research-list: {topics: [engines, fighter]}, cost: {}, notes: ["Educated manpower: 50 needed, 49 left"]}]
        france: [{research-list: {topics: [fighter]}, rejected: {topics: not in your tech tree}}]
      tables: {research_projects: []}

- name: capacity-counts-projects
  rules: [research-cost]
  base: tree
  position: {house_rules: {capacity_counts_projects: yes}, research_capacity: {germany: 2}}
  turns:
    - orders: {germany: [{research-list: {topics: [engines, fighter]}, cost: {EP: 7, capacity: 2, educated: 70}}]}

- name: research-dice-in-the-open
  rules: [research-duration]
  base: tree
  position: {house_rules: {research_dice_known: yes}}
  turns:
    - orders: {germany: [{research-list: {topics: [fighter]}, uncertain: yes, notes: [usable from August 1939]}]}
      dice: {Fighter: [1, 2]}
      not_told: {france: [Fighter]}
    - date: July 1939
      tables: {designs: {germany fighter: {source: home}}}

- name: a-shared-design-is-foreign-until-researched
  rules: [foreign-design-surcharge, research-prerequisites]
  base: tree
  working: 20 x 20 x 1.5, then 20 x 20. The bought Fighter does not open its derivative.
  position:
    designs: {germany fighter: {source: bought}}
    tech_tree: {fighter-2: {branch: Later fighters}}
  turns:
    - orders:
        germany:
          - {build-tools: {equipment: fighter, kind: set, city: berlin}, notes: [600 tool points]}
          - {research-list: {topics: [fighter-2, fighter]}, notes: [it needs Fighter first]}
      dice: {Fighter: [1, 1]}
    - date: July 1939
      orders: {germany: [{build-tools: {equipment: fighter, kind: set, city: berlin}, notes: [400 tool points]}]}

- name: a-derivative-of-a-foreign-design-blocks-nothing
  rules: [research-prerequisites]
  base: small
  position:
    equipment: {char-2: {name: Char II, category: tank, origin: germany, parent: char, listed_cost: 25}}
    tech_tree:
      char-2: {name: Char II, nation: germany, branch: Tanks, step: 1, year: 1939, equipment: char-2}
      later: {name: Sloped armour, nation: germany, branch: Tanks, step: 2, year: 1939}
  turns:
    - orders:
        germany: [{research-list: {topics: [char-2, later]}, notes: [needs the design of the Char first, Sloped armour starts]}]
    - orders:
        france: [send-design: {design: france char, receiver: germany}]
        germany: [{keep: research-list, notes: [Char II starts]}]
      dice: {Char II: [1]}
      came_between: [germany]
      tables: {designs: {germany char-2: {source: home}}}

- name: one-way-to-a-parent-is-enough
  rules: [research-prerequisites]
  base: tree
  working: The Fighter is also a free variant of an item that is not yet researched.
  position:
    tech_tree: {fighter: {researched: yes}, engines: {variants: fighter}}
  turns:
    - orders: {germany: [{research-list: {topics: [fighter-2]}, notes: [Fighter II starts]}]}

- name: reverse-engineering-needs-a-sample
  rules: [reverse-engineering, foreign-design-surcharge]
  base: small
  working: France's tree dates the Char 1941, so it costs 5. One die. The copy stays foreign.
  position:
    tech_tree: {char: {name: Char, nation: france, branch: Tanks, step: 1, year: 1941, equipment: char, researched: yes}}
  turns:
    - orders: {germany: [{research-list: {topics: [copy-char]}, cost: {}, notes: [you hold none to copy]}]}
    - corrections: {stocks: {germany berlin char damaged: 1}}
      orders: {germany: [{keep: research-list, cost: {EP: 5, capacity: 5, educated: 50}}]}
      dice: {Char: [1]}
      tables: {designs: {germany char: {source: copied}}, stocks: {germany berlin char damaged: 1}}
      not_told: {france: [Char]}
    - orders: {germany: [{build-tools: {equipment: char, kind: set, city: berlin}, notes: [600 tool points]}]}

- name: a-home-type-cannot-be-copied-past-its-tree
  rules: [reverse-engineering, research-prerequisites]
  base: tree
  position: {stocks: {germany berlin fighter-2: 1}}
  turns:
    - orders: {germany: [{research-list: {topics: [copy-fighter-2]}, cost: {}, notes: [it is not a foreign type]}]}

- name: atomic-project-totals
  rules: [atomic-project]
  base: small
  working: >-
    50 + 5 x 48 = 290 for Germany and 50 + 10 x 36 = 410 for Italy. Each starts with 1,000 EP, and
    its income just pays its domestic spending. So 1,000 covers three long projects or two short.
  position:
    cities: {berlin: {income: 24}, rome: {income: 64}}
    economy_points: {germany: 1000, italy: 1000}
  turns:
    - orders:
        germany: [{start-atomic-project: {pace: long, site: berlin}, cost: {EP: 55, educated: 100}}]
        italy: [{start-atomic-project: {pace: short, site: rome}, cost: {EP: 60, educated: 200}}]
    - date: April 1942
      dice: {Italy: [5]}
      news: {italy: [has failed]}
    - date: April 1943
      dice: {Germany: [1]}
      tables:
        economy_points: {germany: 710, italy: 590}
        manpower: {germany educated: 2000, italy educated: 2000}
        nations: {germany: {atomic: no}, italy: {atomic: no}}
        atomic_projects: []

- name: atomic-success
  rules: [atomic-project, atomic-test]
  base: small
  working: 50 + 10. 36 instalments.
  start: January 1940
  turns:
    - orders: {germany: [{start-atomic-project: {pace: short, site: berlin}, cost: {EP: 60, educated: 200}}]}
    - date: November 1942
      tables: {stocks: [], manpower: {germany educated: 1800}}
    - dice: {Atomic test: [6]}
      questions: []
      entries: {atomic-project: {economy_points: {germany: -10}}}
      tables: {stocks: {germany berlin bomb: 1}, manpower: {germany educated: 2000}, nations: {germany: {atomic: yes}}}
      not_told: {france: [tomic]}
    - entries: {atomic-project: {economy_points: {germany: 0}}}

- name: an-atomic-project-needs-money-and-staff
  rules: [atomic-project]
  base: small
  working: Germany has 140 EP for any number of projects, at 55 each. Italy lacks the staff.
  position: {economy_points: {germany: 100}, manpower: {italy educated: 199}}
  turns:
    - orders:
        germany:
          - start-atomic-project: {pace: long, site: berlin}
          - start-atomic-project: {pace: long, site: berlin, hex: "12,40"}
          - {start-atomic-project: {pace: long, site: kiel}, status: refused, reason: "55 needed, 30 left"}
        italy: [{start-atomic-project: {pace: short, site: rome}, status: refused, reason: Educated manpower}]
      tables: {economy_points: {germany: 30, italy: 240}, manpower: {germany educated: 1800}}

- name: a-missed-or-paused-instalment-costs-a-month
  rules: [atomic-project]
  base: small
  working: In May rate 11 takes all 110 EP.
  position:
    economy_points: {germany: 0}
    atomic_projects: {uranium: {nation: germany, pace: long, place: berlin, educated: 100, instalments: 1, due: June 1939}}
  turns:
    - orders: {germany: [domestic-spending: {rate: 11}]}
      news: {germany: [was missed]}
      tables: {atomic_projects: [{instalments: 1, due: July 1939}]}
    - orders: {germany: [cancel: domestic-spending, pause-atomic-project: {project: uranium}]}
    - tables: {atomic_projects: [{instalments: 1, due: September 1939}], economy_points: {germany: 80}}
    - orders: {germany: [abandon-atomic-project: {project: uranium}]}
      tables: {atomic_projects: [], economy_points: {germany: 120}, manpower: {germany educated: 2100}}
      standing: {germany: []}

- name: a-partner-pays-what-both-agree
  rules: [atomic-project]
  base: small
  working: >-
    Germany asks for half and Italy offers 30%: 18 of 60, then 3 of 10. France, not named, pays
    nothing. When Italy stops, Germany pays it all, and the result is Germany's.
  position: {house_rules: {atomic_months: "short: 3"}}
  turns:
    - orders:
        germany:
          - start-atomic-project: {pace: short, site: berlin, partner: italy, share: 50}
            cost: {EP: 42, educated: 200}
            uncertain: yes
        italy:
          - share-atomic-costs: {host: germany, share: 30}
          - {share-atomic-costs: {host: germany, share: 100}, status: refused, reason: An earlier line}
        france: [share-atomic-costs: {host: germany}]
      entries: {atomic-project: {economy_points: {italy: -18, france: 0}}}
      not_told: {italy: [Berlin], france: [Berlin, Italy]}
    - entries: {atomic-project: {economy_points: {germany: -7, italy: -3}}}
    - orders: {italy: [cancel: share-atomic-costs, cancel: share-atomic-costs]}
      dice: {Atomic test: [6]}
      entries: {atomic-project: {economy_points: {germany: -10, italy: 0}}}
      tables: {nations: {germany: {atomic: yes}, italy: {atomic: no}}}
      not_told: {italy: [succeeded]}

- name: a-partner-pays-for-its-own-project-first
  rules: [atomic-project]
  base: small
  working: Italy has 10 EP left. Its own instalment takes them, though Germany's sheet is read first.
  position:
    economy_points: {italy: 0}
    atomic_projects:
      german: {nation: germany, pace: short, place: berlin, partner: italy, share: 50, educated: 200, instalments: 9, due: February 1940}
      italian: {nation: italy, pace: short, place: rome, educated: 200, instalments: 9, due: February 1940}
  turns:
    - orders: {italy: [domestic-spending: {rate: 10}, share-atomic-costs: {host: germany}]}
      entries: {atomic-project: {economy_points: {germany: -10, italy: -10}}}
      tables: {atomic_projects: {german: {instalments: 8}, italian: {instalments: 8}}}

- name: the-gm-may-better-the-odds-once-another-has-the-bomb
  rules: [atomic-leaks, atomic-test]
  base: small
  position:
    nations: {france: {atomic: yes}}
    atomic_projects: {uranium: {nation: germany, pace: long, place: berlin, educated: 100, instalments: 1, due: June 1939}}
  turns:
    - dice: {Atomic test: [4]}
      questions: [{rule: atomic-leaks, facts: {Already succeeded: France}, suggests: {needed: 6}, answer: {needed: 4}}]
      tables: {stocks: {germany berlin bomb: 1}}
      not_told: {germany: [France, Rolled]}

- name: a-failed-test-may-be-tried-again-by-house-rule
  rules: [atomic-test]
  base: small
  position:
    house_rules: {atomic_retest_months: 2}
    atomic_projects: {uranium: {nation: germany, pace: long, place: berlin, educated: 100, instalments: 1, due: June 1939}}
  turns:
    - dice: {Atomic test: [5]}
      tables: {atomic_projects: [{instalments: 2, due: August 1939}]}
    - date: July 1939
      dice: {Atomic test: [6]}
      tables: {stocks: {germany berlin bomb: 1}}

- name: a-test-succeeds-though-the-list-has-no-bomb
  rules: [atomic-test]
  base: small
  position:
    equipment: {bomb: none}
    atomic_projects: {uranium: {nation: germany, pace: long, place: berlin, educated: 100, instalments: 1, due: June 1939}}
  turns:
    - dice: {Atomic test: [6]}
      tables: {nations: {germany: {atomic: yes}}}
      news: {germany: [Ask the GM]}

- name: bomb-production-speeds-up
  rules: [atomic-bomb-production]
  base: small
  working: 3, 3, 2, 2, 2, 1, 1 months; 2 EP each. 200 + 14 x 40 - 14.
  start: January 1944
  position: {nations: {germany: {atomic: yes}}}
  turns:
    - orders: {germany: [{build-atomic-bomb: {city: berlin}, cost: {EP: 2}, notes: [from April 1944]}]}
    - date: April 1944
      orders: {germany: [{build-atomic-bomb: {city: berlin}, notes: [from July 1944]}]}
    - date: July 1944
      orders: {germany: [{build-atomic-bomb: {city: berlin}, notes: [from September 1944]}]}
    - date: September 1944
      orders: {germany: [{build-atomic-bomb: {city: berlin}, notes: [from November 1944]}]}
    - date: November 1944
      orders: {germany: [{build-atomic-bomb: {city: berlin}, notes: [from January 1945]}]}
    - date: January 1945
      orders: {germany: [{build-atomic-bomb: {city: berlin}, notes: [from February 1945]}]}
    - orders: {germany: [{build-atomic-bomb: {city: berlin}, notes: [from March 1945]}]}
      tables: {stocks: {germany berlin bomb: 7}, economy_points: {germany: 746}}

- name: bombs-need-a-test-and-come-one-at-a-time
  rules: [atomic-bomb-production]
  base: small
  position:
    nations: {germany: {atomic: yes}, france: {atomic: yes}}
    equipment: {bomber: {specials: nuclear}}
  turns:
    - orders:
        italy: [{build-atomic-bomb: {city: rome}, status: refused, reason: no successful atomic test}]
        france: [{build-atomic-bomb: {city: paris}, warnings: [no nuclear-capable equipment]}]
        germany:
          - {build-atomic-bomb: {city: berlin}, warnings: []}
          - {build-atomic-bomb: {city: kiel}, status: refused, reason: Order again in August 1939}
    - date: July 1939
      orders: {germany: [{build-atomic-bomb: {city: kiel}, status: refused}]}
      tables: {stocks: {germany berlin bomb: 1}}
