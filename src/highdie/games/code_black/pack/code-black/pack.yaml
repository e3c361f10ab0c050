id: code-black
name: Code Black
version: 1.0.0
licence: Mechanics and names only; not under an open licence
credit: >-
  The mechanics are those of the Code Black hack by watergoesred, which draws on the game Black 7. The wording is
  highdie's.
