name: My scoundrel
given: {solo: true}
steps: []
