id: core
name: Lantern
version: 1.0.0
required: true
licence: MIT
credit: Written for highdie's manual.
numbers: {flask: 6, target: 4}
