claims:
  warehouses: {text: "In each downtime, the crew's first asset takes nobody's activity."}

paragraphs:
  hold.by-turf: After each score, the crew's hold is strong if it has as much turf as it has tiers, and otherwise weak.
