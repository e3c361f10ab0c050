topics:
  cohorts:
    chapter: crew
    name: Cohorts
    also: gangs experts
    text: Hired help, either a whole gang or one expert, which rolls its quality for the work that it knows.
    rule: >-
      A gang's quality and scale, which is its size, both equal your tier. An expert is one person, with quality one
      above it. Outside its own kind of work a cohort rolls zero dice. Send it alone, or lead it in a group action. A
      new one takes {cohort_boxes} upgrade boxes.
    lists: gang_types
    see: edges cohort-harm group-action quality
    explains: forms/cohort_roll dialogs/cohort dialogs/new_cohort founding/upgrades
  edges:
    chapter: crew
    name: Edges and flaws
    text: What a cohort is like, with a flaw to match each edge.
    rule: It has at most {cohort_traits} of each. They change no dice, and guide the {gm} in how it behaves.
    lists: edges flaws
    see: cohorts
    explains: forms/describe_cohort founding/details
  cohort-harm:
    chapter: crew
    name: Harm to a cohort
    text: A cohort's harm adds up, from weakened to destroyed.
    rule: Each level keeps the penalties of those before it.
    lists: cohort_harm
    see: cohorts
    explains: forms/harm_cohort forms/cohort_recover forms/replace_cohort

paragraphs:
  group-action.cohorts: Cohorts can roll along, and their failures count as a scoundrel's do.
