crew_abilities:
  pack-rats:
    name: Pack Rats
    text: Something in the heap will do. Acquiring an asset has +1d.

upgrades:
  hidden-lair:
    name: Hidden Lair
    text: Nobody knows where you live. Once found, move for two activities and your tier in coin.

paragraphs:
  rep.downtime-crew: Rep can also buy downtime activities.
  grounds.downtime-crew: It also gives one free downtime activity toward that job.
  downtime.downtime-crew: The crew can pay for an activity instead, with its coin or with {activity_price} rep.
