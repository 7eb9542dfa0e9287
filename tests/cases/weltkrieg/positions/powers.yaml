# The nations as they stand in August 1914, and no map.
ruleset: weltkrieg
position:
  nations:
    germany: {name: Germany, side: central, great: yes}
    austria-hungary: {name: Austria-Hungary, side: central, great: yes}
    france: {name: France, side: entente, great: yes}
    britain: {name: Britain, side: entente, great: yes}
    russia: {name: Russia, side: entente, great: yes}
    belgium: {name: Belgium, side: entente}
    serbia: {name: Serbia, side: entente}
    ottoman-empire: {name: Ottoman Empire, neutral: yes, great: yes}
    italy: {name: Italy, neutral: yes, great: yes}
    usa: {name: United States, neutral: yes, great: yes}
    bulgaria: {name: Bulgaria, neutral: yes}
    romania: {name: Romania, neutral: yes}
    greece: {name: Greece, neutral: yes}
    netherlands: {name: Netherlands, neutral: yes}
    switzerland: {name: Switzerland, neutral: yes}
    sweden: {name: Sweden, neutral: yes}
