// The Lab, reached from a table, still says when something there waits on this seat.

import { tellOf } from "./attention.js";
import { follow } from "./socket.js";

// The search page has no regions but those that every page has.
follow("search", "", ({ regions }) => {
  document.body.dataset.live = "";
  if (regions?.dock === undefined) return;
  tellOf([...new DOMParser().parseFromString(regions.dock, "text/html").querySelectorAll(".slip")]);
});
