combat_gear:
  service-pistol: {name: Service pistol, text: Signed out to three Agents before you.}
  revolver: {name: Snub revolver, text: Too simple to be talked out of firing.}
  suppressed-pistol: {name: Suppressed pistol, text: For work in houses where someone is still asleep.}
  pocket-pistol: {name: Pocket pistol, text: Everyone is offered one. Nobody says what it is for.}
  magnum: {name: Bear-country magnum, text: Sold for bears.}
  machine-pistol: {name: Machine pistol, text: Empty before you have finished screaming.}
  pump-shotgun: {name: Pump shotgun, text: The sound still works on whatever used to be a person.}
  sawn-off: {name: Sawn-off shotgun, text: Loaded by hand with salt and roofing nails.}
  breaching-shotgun: {name: Breaching shotgun, text: "For hinges, and things with hinges."}
  carbine: {name: Patrol carbine, text: Its light reaches a little less far than it should.}
  submachine-gun: {name: Submachine gun, text: "Fits in a gym bag, under the towel."}
  machine-gun: {name: Light machine gun, text: Buys about eleven seconds.}
  deer-rifle: {name: Your father's deer rifle, text: "One notch, which he never explained."}
  marksman-rifle: {name: Marksman's rifle, text: At eight hundred metres it will still look up at you.}
  dart-rifle: {name: Tranquilizer rifle, text: The dosage chart has been extended in pencil.}
  crossbow: {name: Hunting crossbow, text: "Takes bolts of rowan, iron or bone."}
  speargun: {name: Speargun, text: Think before you tie on the line.}
  flare-pistol: {name: Flare pistol, text: You will see all of it.}
  combat-knife: {name: Combat knife, text: Sharpened more often than it is used.}
  machete: {name: Machete, text: For growth of any kind.}
  fire-axe: {name: Fire axe, text: The glass was already broken.}
  sledgehammer: {name: Sledgehammer, text: Some of them live in the walls. Some are the walls.}
  baton: {name: Telescopic baton, text: Bent a little by something that felt soft.}
  knuckles: {name: Cold iron knuckles, text: Cast from a churchyard railing.}
  stun-gun: {name: Stun gun, text: Gives the original occupant a moment to speak.}
  cattle-prod: {name: Cattle prod, text: From a farm that kept no cattle.}
  bolt-gun: {name: Captive bolt gun, text: "Humane, if you can find the head."}
  nail-gun: {name: Cordless nail gun, text: Keeps things where you left them.}
  chainsaw: {name: Rescue chainsaw, text: Starts on the third pull. Allow for that.}
  weed-torch: {name: Propane weed torch, text: Go over the ground twice.}
  thermite: {name: Thermite grenades, text: They close a case and its evidence together.}
  stun-grenades: {name: Stun grenades, text: Best against things with a great many eyes.}
  breaching-charge: {name: Breaching charges, text: Be sure that you want the two rooms joined.}
  obsidian-knife: {name: Obsidian knife, text: Overdue from a museum. Always slightly wet.}
  bell-clapper: {name: Clapper of a drowned bell, text: What it strikes rings for days.}
  evidence-pistol: {name: Exhibit 31, text: "A pistol with no maker's mark. It has never needed reloading, and you are always tired."}
