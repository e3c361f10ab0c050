steps:
  downtime: {name: Downtime, short: Downtime, text: "Everyone picks their activities, all at once."}
