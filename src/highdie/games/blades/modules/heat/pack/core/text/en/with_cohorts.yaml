entanglements:
  gang-trouble:
    name: Gang Trouble
    text: A cohort's flaw has got the better of it, and someone wants satisfaction.
    forfeit_rep: Swallow the shame
    make_example: Punish one of your own
    face_reprisals: Let the wronged party come
