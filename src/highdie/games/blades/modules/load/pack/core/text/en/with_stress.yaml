paragraphs:
  push.load-stress: Some abilities let special armor pay for it.
  resistance.load-stress: Armor can be used as well.
