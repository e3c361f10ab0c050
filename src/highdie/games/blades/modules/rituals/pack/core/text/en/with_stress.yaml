paragraphs:
  magnitude.rituals-stress: It is a guide to a ritual's stress.
  ritual.rituals-stress: Performing it also costs stress, by its magnitude.
