claims:
  fighting-pits:
    name: Fighting Pits
    text: Each downtime, roll your tier for coin, less heat.
  protection-racket:
    name: Protection Racket
    text: Each downtime, roll your tier for coin, less heat.
  side-business:
    name: Side Business
    text: Each downtime, roll your tier for coin, less heat.
  vice-den:
    name: Vice Den
    text: Each downtime, roll your tier for coin, less heat.
  warehouses:
    name: Warehouses
    text: +1d to acquire an asset.
