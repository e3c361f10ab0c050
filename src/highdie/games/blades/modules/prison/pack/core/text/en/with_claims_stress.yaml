claims:
  cell-block-control:
    name: Cell Block Control
    text: Prison never brings a trauma.
