ready_made:
  noor: {name: Noor Halabi, look: "steady hands, yesterday's clothes", text: A paramedic who takes every pulse twice.}
  dale: {name: Dale Rusk, look: "broad, quiet, deaf in one ear", text: A sapper who once sealed a tunnel too soon.}
  june: {name: June Park, look: "hood up, chewed lanyard", text: A moderator who has seen all of it and kept notes.}
  emmet: {name: Emmet Crane, look: "black coat, no collar", text: A former priest whose doubts were sadly settled.}
