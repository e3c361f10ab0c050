paragraphs:
  claims.claims-downtime: >-
    A claim with an income pays once in a downtime: roll your tier, and take the highest die in coin.
  war.claims-downtime: Income from claims is halved.
