id: player-kit
name: Player Kit
version: 1.0.0
needs: [core]
licence: Mechanics and names only; not under an open licence
credit: From the Blades in the Dark Player Kit, version 8, by One Seven Design.
