gang_types:
  sappers: {name: Sappers, text: "Picks, props and black powder."}

upgrades:
  elite-sappers: {name: Elite Sappers, text: Your Sappers have +1d at their own work.}
