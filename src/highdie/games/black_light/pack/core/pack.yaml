id: core
name: Black Light
version: 1.0.0
required: true
licence: Mechanics and names only; not under an open licence
credit: >-
  The mechanics are those of Black Light, an unfinished draft that names no author. Harm, healing, effect and clocks
  follow Blades in the Dark by John Harper (One Seven Design, CC BY 3.0). The wording is highdie's.
