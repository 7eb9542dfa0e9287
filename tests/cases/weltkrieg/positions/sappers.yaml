# Two French engineers, and an HQ with supply to pay for their work.
base: seaways
position:
  units:
    sappers: {name: Sappers, nation: france, arm: engineer, size: regiment, place: marseille}
    miners: {name: Miners, nation: france, arm: engineer, size: regiment, place: marseille}
    gqg: {name: GQG, nation: france, arm: hq, size: army, place: paris}
  supply: {france paris: 20}
