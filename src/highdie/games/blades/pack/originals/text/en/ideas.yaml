ideas:
  plain-bargains:
    name: Bargains
    text: |-
      {rival} sees it all, and will want paying.
      {rival} gets the credit, and the next job with it.
      You need a favour from {rival}, and you will have to ask nicely.
      {rival} learns where {who} sleeps.
      {friend} takes the blame for this.
      You spend the last favour that {friend} owes you.
      It only works if you break a promise to {friend}.
      {person} recognises you, and says nothing. Yet.
      {person} is ruined by it, and will know whose fault that is.
      Whatever goes wrong next lands on {mate}.
      {mate} sees what you are willing to do.
      You leave behind something with {mate}'s name on it.
      A servant who did nothing wrong will hang for it.
      Your best tool snaps off in the work.
      It closes the way that you came in.
      Part of the take is spoiled.
      A child sees your face, and wants to join up.
      A lamp goes over. The fire is small, for now.
      Something dead notices you, and follows you home.
      {stranger} helps you, and will name the price later.
      You can never use this name or this disguise again.
  clock-bargains:
    name: Bargains on a clock
    text: |-
      You do it properly, and that takes time: “{clock}” draws nearer.
      It makes a noise that carries, and “{clock}” draws nearer.
      You call {mate} off lookout to help, and “{clock}” draws nearer.
  plain-complications:
    name: Complications
    text: |-
      {rival} is already here, on the same errand.
      {rival} has sold your plan, and the buyer is waiting.
      {rival} calls out {who}'s real name across the room.
      {friend} is here, working for the other side.
      A runner finds {who}: {friend} has been taken, and has until dawn.
      {person} walks in, and needs a very good explanation.
      {person} has been talking, and to the wrong people.
      A door drops shut between {who} and {mate}.
      Someone mistakes {mate} for an old enemy, and draws.
      Someone notices what is out of place, and “{clock}” draws nearer.
      The watch changes early, and the new one is sober.
      What you came for was moved this morning.
      The floor plan is ten years out of date.
      There is a dog. Nobody mentioned a dog.
      The lamps gutter, and frost creeps across the inside of the glass.
      The tide is in, and your way out is under it.
      A body is already lying here, still warm, and footsteps are coming.
      A guard offers to look away, for half.
      A funeral procession fills the street that you meant to run down.
      {stranger} has seen everything, and begs to be taken along.
      The owner comes home early, with guests.
  whole-names:
    name: Names
    text: |-
      {given} {family} | {trade} who {quirk}
      {given} “{alias}” {family} | {trade} who {quirk}
      {given} {family}, called {alias} | {trade} who {quirk}
  strangers:
    name: Strangers
    text: |-
      {given} {family}
  trades:
    name: Trades
    text: |-
      a lamplighter
      a pawnbroker
      a ferry pilot
      a struck-off surgeon
      a tally clerk
      a rat catcher
      a fencing teacher
      a hired mourner
      a night porter
      an eel seller
      a bailiff
      a medium
      a printer's apprentice
      a wig maker
      a watch sergeant
      a minor heir
      a bell ringer
      a canal dredger
      an opera dresser
      a customs officer
      a chimney sweep
      a tooth puller
      a ballad seller
      a prison cook
      a locksmith
      a retired duellist
      a bathhouse keeper
      a debt collector
  quirks:
    name: Quirks
    text: |-
      owes money on both sides of the river
      never forgets a pair of boots
      still lays a place for a dead twin
      writes everything down
      laughs just before lying
      has been hanged once already
      will not cross running water
      sells each secret exactly twice
      is saving for a passage out
      keeps a key to every former lodging
      faints at blood, and hides it well
      is in love with the wrong person
      answers to a different name uptown
      cannot refuse a dare
      hums hymns when frightened
      feeds half the strays in the district
      has not slept since the flood
      takes bribes, and gives receipts
      wears a dead man's coat, and is often taken for him
      knows which cellars join up
      is writing a play about the crew
      was rich for one week, and talks of little else
      pays for everything in foreign coin
      has a brother in every prison
      can copy any voice after one hearing
      is being slowly poisoned, and suspects it
      bets on funerals
      informs for the watch, mostly wrongly
      carries a letter that must never be delivered
      was left at the altar by a magistrate
      eats only what someone else has tasted
      is followed everywhere by the same crow
  clients:
    name: Clients
    text: |-
      {friend}
      {rival}
      a go-between for {ally}
      {person}
      {stranger}
  targets:
    name: Targets
    text: |-
      the {family} family
      {family} and Daughters
      Magistrate {family}
      the {family} Trust
  scores:
    name: Scores
    text: |-
      The Second Ledger | {client} will pay for the true accounts of {target}, which leave the safe only on audit night. | Reach the ledger | The auditor arrives
      A Quiet Funeral | A coffin in the care of {target} holds no corpse. {client} wants it before it is burned at dawn. | Switch the coffins | The mourners notice
      Low Water | Once a year the tide bares a door under a vault belonging to {target}. {client} has the key, and no nerve. | Through the sea door | The tide turns
      The Unwilling Bride | A wedding will make {target} untouchable. {client} wants the bride gone, and so does the bride. | Get her out | The vows begin
      Return to Sender | {client} stole a relic from {target}, has not slept since, and will pay to have it put back. | Into the shrine | The relic wakes
      The Night Mail | A witness against {client} travels tonight, under guard paid for by {target}. | Reach the last carriage | The end of the line
      House Odds | The big fight has been fixed by {target}. {client} wants it fixed the other way. | Turn the fighter | The bookmakers catch on
      Lot Nineteen | Letters that would hang {client} are being auctioned by {target}, among masked bidders. | Swap the letters | The hammer falls
      Dead Man's Word | A ghost knows where a fortune lies, and is kept in a jar by {target}. {client} asks for one hour with it. | Find the right jar | The seals fail
      A Cuckoo in the Nest | {client} needs a forged will planted in a strongroom belonging to {target}, before a rich old man dies. | Plant the will | The deathbed bell
      The Fever Ship | A cargo belonging to {target} lies in quarantine. {client} swears that the fever is a lie. | Unload the hold | The harbour patrol
      The Master's Hand | A forger has been locked in an attic by {target} for six years. {client} has had a note, hidden in a banknote. | Up to the attic | The house wakes
      Rent Day | A whole street's rent goes to {target} in one cart. {client} wants it back under the doors by morning. | Stop the cart | The escort rallies
      Bad Blood | {client} wants a truce dinner to end in knives, and the blame to fall on {target}. | Sow suspicion | The toast to peace
      The Understudy | A singer passes secrets to {target} in her choice of encore. {client} wants a different song tonight. | Take over backstage | The final curtain
      Cold Storage | Someone who was buried last month is alive in an icehouse owned by {target}. {client} wants to know why. | Past the icehouse guard | The sleeper fades
      The Drowned Bell | Divers hired by {target} have raised something from the harbour. {client} wants it sunk again before it rings. | Get it to deep water | It begins to hum
      Wrong Prisoner | {client} wants a nobody taken from a cellar before anyone working for {target} learns who she is. | Open the cell | The questioner comes
  twists:
    name: Twists
    text: |-
      The client means to pay with the reward for your arrest.
      {rival} has been hired for the same night.
      Someone inside wants it to succeed, and will want a share.
      The target knows, and is counting on it for the insurance.
      The client will be dead before the crew can collect.
      {friend} will be blamed if it goes well.
      A watch inspector is there in disguise, on another matter.
      The place is haunted, and the ghost is lonely.
      {stranger}, who guards it, once saved {who}'s life.
      The money behind the job comes from {foe}.
      The last crew to try is still in there.
      It is a test, and the real job is much worse.
      Half the fee is paid in advance, in marked notes.
      The only guide is nine years old, and drives a hard bargain.
      It has to be done tonight, in the worst fog of the year.
      The client insists on coming along.
      {person} has already sold word of it to the other side.
      {who} grew up in that street, and everyone there remembers.
      Nobody may be hurt, or there is no fee.
      A fire next door has brought out the whole district to watch.
