abilities:
  ritual:
    name: Ritual
    text: You can Study a rite, or devise one, to call up an unnatural power or being. You start out knowing one.
