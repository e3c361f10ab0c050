away: {absent: Absent, prison: In prison, lost: Lost to vice}
