claims:
  cover-operation:
    name: Cover Operation
    text: Each score brings 2 less heat.
