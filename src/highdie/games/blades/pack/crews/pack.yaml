id: crews
name: highdie's crews
version: 1.0.0
needs: [core]
licence: MIT
credit: Written for highdie.
