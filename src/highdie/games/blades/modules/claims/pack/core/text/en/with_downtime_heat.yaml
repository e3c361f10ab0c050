paragraphs:
  claims.claims-downtime-heat: Your heat comes off that income.
