claims:
  cell-block-control:
    prison: true
    mode: automatic
    modifiers: [{to: no_prison_trauma}]
