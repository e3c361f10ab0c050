ideas:
  plain-bargains:
    name: Bargains
    text: |-
      It learns your name.
      It learns where {bond} lives.
      You let a call from {bond} ring out, and it mattered.
      {mate} sees you do it, and will have to put it in the report.
      You leave {mate} alone in the dark for a minute.
      {person} will remember this, and will start asking questions.
      A bystander films all of it.
      Your light dies as soon as you are done.
      The only evidence is destroyed.
      You lose an hour, and come back with wet shoes.
      The door that you came in by is no longer there.
      Something small comes home in your bag.
      A local deputy takes the fall.
      You leave some of your blood behind, and it is put to use.
      You say yes to something, and cannot remember the question.
      Your reflection stays behind to watch.
  clock-bargains:
    name: Bargains on a clock
    text: |-
      You take the time to be sure, and “{clock}” draws nearer.
      It hears you, and “{clock}” draws nearer.
  stress-bargains:
    name: Bargains for Stress
    text: |-
      You have to look straight at it.
      It speaks in the voice of {bond}.
      You read the rest of the page.
  plain-complications:
    name: Complications
    text: |-
      {mate}'s voice comes over the radio, though {mate} is standing right here.
      A call comes from {bond}, who asks why you are standing out in the garden.
      {person} is here, and does not remember coming.
      It stops pretending to be asleep, and “{clock}” draws nearer.
      The sheriff has checked your credentials, and wants a word.
      The stairs go down one floor more than the building has.
      The body is not where you left it.
      Every photograph that you took today has one more person in it.
      The car starts by itself, and leaves.
      {stranger}, a reporter, has followed you in.
      A second team arrives, with your names on their badges.
      The power fails, and one room stays lit.
      Your office calls to ask why you never arrived.
      The witness gives a statement in {who}'s own words, from a private diary.
      The road out of town brings you back in from the other side.
      The neighbours are all on their lawns, facing this way.
      The evidence bag is warm, and heavier than it was.
      {mate} has a fresh row of stitches, and no idea why.
      A child hands {who} a drawing of what happens next.
      The owner is home, and has a shotgun and good reasons.
  whole-names:
    name: Names
    text: |-
      {given} {family} | {trade} who {quirk}
  strangers:
    name: Strangers
    text: |-
      {given} {family}
  trades:
    name: Trades
    text: |-
      a night nurse
      a county coroner
      a motel clerk
      a school bus driver
      a park ranger
      a radio host
      a lay preacher
      a meter reader
      an archivist
      a tow truck driver
      a vet
      a claims adjuster
      a well digger
      a substitute teacher
      a pharmacist
      a land surveyor
      a diner cook
      a funeral director
  quirks:
    name: Quirks
    text: |-
      has taped over every mirror
      remembers meeting you next week
      will not say the town's name
      keeps a packed bag by the door
      counts the people in every room twice
      was reported dead in March
      sleeps in the car now
      is far too glad to see you
      still gets letters from the house
      records everything, and never listens back
      has buried the same dog twice
      wears earplugs after dark
      salts the doorstep, and calls it habit
      answers just before you ask
      has stopped appearing in photographs
      was the only one to come back from the field trip
      leaves a light on for someone
      knows your badge number
  targets:
    name: Places
    text: |-
      the {family} farm
      {family} Memorial Hospital
      the {family} Motor Lodge
      {family} County High School
      the {family} Institute
  incursions:
    name: Incursions
    text: |-
      Head Count | Every night's count at {target} comes out one too high. {stranger} reported it, then denied ever calling. | Find the extra one | The count rises
      Dead Air | A signal from {target} reads out names, a day before each one dies. This morning it read {who}'s. | Trace the signal | The day runs out
      The Lower Floor | Builders at {target} found a stairway that is on no plan. Four went down, and five came up. | Seal the stairs | The fifth gets out
      Homecoming | {stranger} has walked into {target} after thirty years missing, not a day older and very hungry. | Learn where they were | The others follow
      Standing Water | A pool at {target} reflects the place as it will be next week. Nobody is in the reflection. | Find the cause | The water rises
      Last Team In | The Agents sent to {target} still file a report each day. Their bodies were recovered in June. | Find who is writing | It asks for backup
      The Choir | Everyone who sleeps at {target} hums the same tune, and each night it has one more bar. | Break the song | The last bar
      Estate Sale | Forty objects from a locked room at {target} were sold on Saturday. The buyers have begun to meet. | Recover the lots | The set is complete
  twists:
    name: Twists
    text: |-
      Your own office caused it, and wants the file more than the survivors.
      It is keeping something worse out.
      {bond} has been there, and has not said so.
      The locals know, and have been doing well out of it.
      {who} has been here before, and does not remember.
      It only wants to go home.
      It ended years ago. What you are seeing is the bait.
      Another agency got there first, and is feeding it.
      It spreads to whoever reads the file.
      The one who called you in is its next shape.
      {stranger} can end it, and will not survive doing so.
