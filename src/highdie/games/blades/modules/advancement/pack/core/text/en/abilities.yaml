abilities:
  vengeful:
    name: Vengeful
    text: Settling a score for yourself or someone dear is one more xp trigger. If the crew helped, it marks xp too.
    trigger: You paid someone back for hurting you or yours.
    crew_trigger: You helped a vengeful member to settle a score.
