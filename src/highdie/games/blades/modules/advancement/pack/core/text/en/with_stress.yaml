paragraphs:
  trauma.advancement-stress: It earns xp when it makes trouble for you.
