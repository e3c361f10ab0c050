id: originals
name: highdie's scoundrels
version: 1.0.0
needs: [core]
licence: MIT
credit: Written for highdie.
