# The mechanics of what the book has and the SRD has not, by name. No table plays with this pack as it stands:
# an import takes from it the entries that its files name, and gives them the files' own text.
id: book
name: The book's mechanics
version: 1.0.0
needs: [core, player-kit]
licence: Mechanics and names only; not under an open licence
credit: From Blades in the Dark, by John Harper and One Seven Design.
