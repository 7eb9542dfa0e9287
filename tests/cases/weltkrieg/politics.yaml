- name: ottoman-entry-roll
  rules: [ottoman-entry, war-entry-roll, division-equivalents, production-replaces-schedules]
  base: europe
  start: November 1914
  working: 6.5 DE round down to 6. 20 + 4 + 6 + 5 - 2 - 3 - 10 = 20, and 20 is at or under it.
  position:
    sites:
      belgrade: {nation: austria-hungary, cities: 1}
      lille: {nation: germany, cities: 2}
      warsaw: {nation: germany, joined_cities: 1, hexsides: 2}
    units:
      guard: {name: Guard, nation: russia, full: 6, losses: 5, place: moscow}
      rifles: {name: Rifles, nation: france, size: brigade, full: 2, place: paris}
      staff: {name: 2nd Army, nation: russia, arm: hq, size: army, place: moscow}
  turns:
    - orders:
        gm:
          - unit-surrendered: {unit: guard}
          - unit-surrendered: {unit: rifles}
          - unit-surrendered: {unit: staff}
          - surrenders: {power: russia, equivalents: 5}
          - surrenders: {power: germany, equivalents: 1}
          - surrenders: {power: austria-hungary, equivalents: 3}
        germany:
          - attempt-war-entry: {neutral: ottoman-empire}
            uncertain: yes
            notes: [The chance is 20%. Base +20, Entente DE surrendered (6) +6, Belgrade taken +5]
      dice: {Ottoman: [20]}
      news:
        everyone: [Ottoman Empire joins the Central Powers]
        ottoman-empire: [No reinforcements come by schedule]
      tables:
        nations:
          ottoman-empire: {side: central, neutral: no, joined: November 1914}
          russia: {surrendered: 6}
          france: {surrendered: 0.5}
        units: {guard: {status: dead}}

- name: italian-entry-roll
  rules: [italian-entry, war-entry-roll, neutrality-violation]
  base: europe
  start: May 1915
  working: 2 + 1 + 5 + 3 = 11, and 12 is over it. With no violation, 11 - 10 = 1.
  position:
    nations: {ottoman-empire: {side: central}, belgium: {violated_by: germany}}
    sites: {lemberg: {nation: russia, cities: 2}}
    units:
      large: {name: Przemysl, nation: austria-hungary, arm: fortress, full: 12, losses: 9}
      small: {name: Halicz, nation: austria-hungary, arm: fortress, full: 6}
  turns:
    - orders:
        gm: [unit-eliminated: {unit: large}, unit-eliminated: {unit: small}]
        france:
          - {attempt-war-entry: {neutral: italy, monthly: yes}, notes: [The chance is 11%]}
      dice: {Italy: [12]}
      tables: {nations: {italy: {side: neutral}}}
      standing: {france: [Try to bring Italy]}
    - corrections: {nations: {belgium: {violated_by: ""}}}
      orders:
        france: [{keep: attempt-war-entry, notes: [The chance is 1%]}]
      dice: {Italy: [1]}
      tables: {nations: {italy: {side: entente}}}
      standing: {france: []}

- name: italy-by-year-and-paris
  rules: [italian-entry]
  base: europe
  start: December 1915
  working: 9 forts + 5 for Britain - 10 for Paris = 4, and from 1916 another 5.
  position:
    nations: {belgium: {violated_by: germany}}
    sites: {paris: {nation: germany}}
  turns:
    - orders:
        gm: [forts-destroyed: {power: germany, count: 9}]
        france: [{attempt-war-entry: {neutral: italy}, notes: [The chance is 4%]}]
      dice: {Italy: [99]}
      summaries: {germany: [+4 | 4%]}
    - orders:
        france: [{attempt-war-entry: {neutral: italy}, notes: [The chance is 9%]}]
      dice: {Italy: [99]}

- name: balkan-tug-of-war
  rules: [bulgarian-entry, romanian-entry, greek-entry, war-entry-roll]
  base: europe
  start: September 1915
  working: >-
    Bulgaria (5 + 25 + 8) - (5 + 2) = 31. Romania (5 + 2) - 5 = 2. Greece 2 + 2 - 2 - 1 = 1. Next
    month Bulgaria counts: Romania 7, Greece 11.
  position:
    nations: {ottoman-empire: {side: central}}
    sites:
      belgrade: {nation: austria-hungary, cities: 1}
      lille: {nation: germany, cities: 2}
      warsaw: {nation: germany, cities: 3}
      lemberg: {nation: russia, cities: 2}
  turns:
    - orders:
        gm: [germans-near-serbia: {equivalents: 4}]
        austria-hungary:
          - {attempt-war-entry: {neutral: bulgaria}, notes: [The chance is 31%]}
          - {attempt-war-entry: {neutral: romania}, notes: [The chance is 0%]}
        russia:
          - {attempt-war-entry: {neutral: bulgaria}, notes: [The chance is 0%]}
          - {attempt-war-entry: {neutral: romania}, notes: [The chance is 2%]}
          - {attempt-war-entry: {neutral: greece}, notes: [The chance is 1%]}
      dice: {Bulgaria: [30], Romania: [3], Greece: [2]}
      tables:
        nations: {bulgaria: {side: central}, romania: {side: neutral}, greece: {side: neutral}}
    - orders:
        russia:
          - {attempt-war-entry: {neutral: romania}, notes: [The chance is 7%]}
          - {attempt-war-entry: {neutral: greece}, notes: [The chance is 11%]}
          - {attempt-war-entry: {neutral: bulgaria}, status: refused, reason: no longer a neutral}
      dice: {Romania: [8], Greece: [12]}

- name: shaken-empires-sway-the-balkans
  rules: [romanian-entry, greek-entry]
  base: europe
  working: Romania 25 + 33 - 10 = 48. Greece 5 + 10 + 5 = 20, then without the troops 15.
  position:
    nations: {germany: {morale: shaken}, austria-hungary: {morale: collapsed}, russia: {morale: shaken}}
  turns:
    - orders:
        gm: [central-powers-in-greece: {}]
        france:
          - {attempt-war-entry: {neutral: romania}, notes: [The chance is 48%]}
          - {attempt-war-entry: {neutral: greece}, notes: [The chance is 20%]}
      dice: {Romania: [49], Greece: [21]}
    - orders:
        gm: [central-powers-out-of-greece: {}]
        france: [{attempt-war-entry: {neutral: greece}, notes: [The chance is 15%]}]
      dice: {Greece: [16]}

- name: who-may-court-whom
  rules: [war-entry-roll]
  base: europe
  turns:
    - orders:
        austria-hungary: [attempt-war-entry: {neutral: ottoman-empire}]
        germany:
          - {attempt-war-entry: {neutral: ottoman-empire}, status: refused, reason: already tried}
          - {attempt-war-entry: {neutral: italy}, rejected: {neutral: Only the Entente}}
          - {attempt-war-entry: {neutral: usa}, rejected: {neutral: No side rolls}}
        sweden:
          - {attempt-war-entry: {neutral: romania}, rejected: {form: Only a nation at war}}
      dice: {Ottoman: [11]}
      news: {everyone: [Ottoman Empire stays neutral]}

- name: submarine-and-us-ladders
  rules: [unrestricted-submarine-start, us-entry, submarine-toll-on-britain]
  base: europe
  source: book
  working: 4 > 3, 5 > 4 and 6 > 5. Then 3 > 2 and 5 > 4. The toll is 6 x 15 = 90.
  position: {demoralization: {germany: 500}}
  turns:
    - {dice: {Submarine: [4]}, news: {everyone: [holds back]}}
    - {dice: {Submarine: [5]}, news: {everyone: [holds back]}}
    - {dice: {Submarine: [6]}, news: {everyone: [holds back]}}
    - news: {everyone: ["submarine warfare: no roll is needed"]}
      tables: {demoralization: {britain: 15}}
    - {dice: {US entry: [3]}, news: {everyone: [United States stays neutral]}}
    - {dice: {US entry: [5]}, tables: {nations: {usa: {side: neutral}}}}
    - tables: {nations: {usa: {side: entente, joined: February 1915}}}
    - wait: 2
      news: {everyone: [Convoys]}
      tables: {demoralization: {britain: 90}}

- name: submarines-at-the-first-roll
  rules: [unrestricted-submarine-start, us-entry]
  base: europe
  position: {demoralization: {germany: 499}}
  turns:
    - not_told: {britain: [submarine]}
    - orders: {gm: [board-dm: {power: germany, points: 1}]}
      dice: {Submarine: [3]}
      tables: {board_facts: {board: {submarines: September 1914}}, nations: {usa: {side: neutral}}}
    - {dice: {US entry: [2]}, tables: {nations: {usa: {side: entente}}}}

- name: athens-occupied
  rules: [greek-forced-entry, salonika-access]
  base: greek-army
  start: May 1917
  working: October 1915 + 20 = June 1917. The chance is 10 - 4 = 6. June + 6 = December.
  turns:
    - orders:
        france:
          - {force-greek-entry: {units: [orient], others: 6, start: nish}, status: refused, reason: June 1917}
    - orders:
        france:
          - {force-greek-entry: {units: [orient], others: 5, start: nish}, status: refused, reason: this is 11}
          - {force-greek-entry: {others: 12, start: marseille}, rejected: {start: is not in}}
          - force-greek-entry: {units: [orient], others: 6, start: nish}
      tables:
        nations: {greece: {side: entente}}
        units:
          - {name: 57th Division, place: athens}
          - {name: A Corps, released: December 1917}
          - {name: I Division, full: 2, released: December 1917}
          - {name: II Division, full: 2, released: December 1917}
          - {name: III Division, full: 2, released: December 1917}
          - {name: IV Division, full: 2, released: December 1917}
          - {name: V Division, full: 2, released: December 1917}
          - {name: VII Division, full: 2, released: December 1917}
          - {name: IX Division, full: 2, released: December 1917}
          - {name: XIII Division, full: 2, released: December 1917}
          - {name: XIV Division, full: 2, released: December 1917}
    - date: December 1917
      news: {everyone: [Greek army is released]}

- name: athens-needs-salonika-and-a-chance
  rules: [greek-forced-entry]
  base: greek-army
  start: June 1917
  position: {sites: {lille: {cities: 10}}}
  turns:
    - orders:
        france: [{force-greek-entry: {others: 12, start: nish}, status: refused, reason: above 0}]
    - corrections: {sites: {salonika: {nation: bulgaria}}}
      orders:
        france: [{force-greek-entry: {others: 12, start: nish}, status: refused, reason: must hold Salonika}]

- name: salonika-and-its-camp
  rules: [bulgaria-nish-trigger, salonika-access, entrenched-camp, neutral-greek-army]
  base: europe
  start: October 1915
  turns:
    - orders: {gm: [next-to-nish: {}]}
      tables: {nations: {bulgaria: {side: central}}}
      news: {everyone: [may use Salonika, not cross it, Greek units stand still]}
    - orders:
        gm:
          - control: {site: salonika, holder: britain}
          - {control: {site: athens, holder: britain}, status: refused, reason: interned}
      questions: []
      tables:
        board_facts: {board: {salonika: October 1915}}
        sites: {salonika: {nation: greece}}
        nations: {greece: {side: neutral}}
      news: {everyone: [British units dig]}
    - orders: {gm: [salonika-entered: {}, camp: {garrison: 4, entrenched: yes}]}
      news: {everyone: [Until it holds 5 SP]}
      tables: {board_facts: {board: {salonika: October 1915}}}
    - orders: {gm: [camp: {garrison: 5, entrenched: yes}]}
      news: {everyone: [is garrisoned]}

- name: romania-opens-northern-greece
  rules: [salonika-access, bulgaria-nish-trigger]
  base: europe
  position: {nations: {romania: {side: entente}, bulgaria: {side: entente}}}
  turns:
    - orders: {gm: [next-to-nish: {}, control: {site: salonika, holder: germany}]}
      questions: []
      tables:
        sites: {salonika: {nation: germany}}
        nations: {greece: {side: neutral}, bulgaria: {side: entente}}

- name: neutrals-left-in-peace
  rules: [dutch-neutral-forces, swiss-neutral-forces, neutral-economies]
  base: europe
  working: 5 + 5 in November 1914 + 5 in February 1915 = 15. RPL in January 1915 and January 1916.
  position:
    sites: {amsterdam: {cities: 1}, bern: {cities: 1}}
    factories:
      hembrug: {name: Hembrug, nation: netherlands, place: amsterdam, kind: weaponry}
      thun: {name: Thun, nation: switzerland, place: bern, kind: weaponry}
    resource_centres:
      {amsterdam iron: {output: 1}, amsterdam coal: {output: 1}, amsterdam metals: {output: 1},
       bern iron: {output: 1}, bern coal: {output: 1}, bern metals: {output: 1}}
    units:
      dutch: {name: Field Army, nation: netherlands, arm: hq, size: army, place: amsterdam, hex: 5-4 0419}
      swiss: {name: 1st Division, nation: switzerland, full: 8, place: bern, hex: Italy 0216}
    supply: {netherlands amsterdam: 5}
  turns:
    - news: {everyone: [Field Army at 5-4 0419, 1st Division (8-4) at Italy 0216]}
    - date: January 1916
      tables:
        supply: {netherlands amsterdam: 15}
        production_points: {netherlands weaponry: 0, switzerland weaponry: 0}
        manpower: {netherlands: 0, switzerland: 0}
        units:
          - {name: Field Army}
          - {name: 1st Division}
          - {name: RPL of January 1915, arm: rpl, full: 4, movement: 3}
          - {name: RPL of January 1916, arm: rpl, full: 4, movement: 3}

- name: invaded-dutch-lose-their-schedule
  rules: [neutrality-violation, dutch-neutral-forces]
  base: europe
  start: November 1914
  turns:
    - orders: {gm: [control: {site: amsterdam, holder: germany}]}
      questions: [{rule: neutrality-violation, suggests: {violated: yes, joins: entente}}]
      tables:
        nations: {netherlands: {side: entente, violated_by: germany}}
        supply: []

- name: a-passage-by-leave
  rules: [neutrality-violation]
  base: europe
  turns:
    - orders:
        gm:
          - neutral-entered: {neutral: switzerland, invader: france}
          - {neutral-entered: {neutral: germany, invader: france}, status: refused, reason: already at war}
      questions: [{rule: neutrality-violation, answer: {violated: no, joins: neutral}}]
      tables: {nations: {switzerland: {side: neutral, violated_by: ""}}}

- name: the-gm-fills-the-gaps
  rules: [unwritten-political-rules]
  base: europe
  working: A lean of 7 towards the Entente takes the Ottomans from 10 to 3.
  turns:
    - orders:
        gm:
          - add-modifier: {neutral: ottoman-empire, side: entente, points: 7, reason: Two battleships}
          - post-restriction: {text: No march on Jerusalem, bound: britain}
          - bring-into-the-war: {neutral: sweden, side: central}
        germany: [{attempt-war-entry: {neutral: ottoman-empire}, notes: [The chance is 3%]}]
      dice: {Ottoman: [4]}
      came_between: [germany, sweden]
      tables: {nations: {sweden: {side: central}}}
      news: {everyone: ["Restriction on Britain: No march on Jerusalem"]}
    - orders:
        gm:
          - remove-modifier: {modifier: Two battleships}
          - lift-restriction: {restriction: No march on Jerusalem}
          - end-the-war: {verdict: Nobody won.}
      tables: {entry_modifiers: [], restrictions: []}
      campaign_ends: yes

- name: the-last-month
  rules: [month-and-turns]
  base: powers
  start: December 1919
  turns: [{campaign_ends: yes, news: {everyone: [last month]}}]

- name: the-swiss-supply-is-a-setting
  rules: [swiss-neutral-forces]
  base: europe
  working: Two HQs x 7.
  position:
    house_rules: {swiss_supply: {value: "7"}}
    units:
      first: {name: 1st HQ, nation: switzerland, arm: hq, place: bern}
      second: {name: 2nd HQ, nation: switzerland, arm: hq, place: bern}
  turns:
    - tables: {supply: {switzerland bern: 14}}
