claims:
  warehouses:
    mode: automatic
    modifiers: [{to: acquisitions}]
