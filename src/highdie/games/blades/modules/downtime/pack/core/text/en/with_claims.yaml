claims:
  fighting-pits:
    name: Fighting Pits
    text: Each downtime, roll your tier for coin, less heat.
    text_without_heat: Each downtime, roll your tier for coin.
  protection-racket:
    name: Protection Racket
    text: Each downtime, roll your tier for coin, less heat.
    text_without_heat: Each downtime, roll your tier for coin.
  side-business:
    name: Side Business
    text: Each downtime, roll your tier for coin, less heat.
    text_without_heat: Each downtime, roll your tier for coin.
  vice-den:
    name: Vice Den
    text: Each downtime, roll your tier for coin, less heat.
    text_without_heat: Each downtime, roll your tier for coin.
    name_without_vice: Gambling Den
  warehouses:
    name: Warehouses
    text: +1d to acquire an asset.
