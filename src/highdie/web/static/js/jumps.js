// Marks the jump link of the part of the sheet that is in sight, and keeps what it jumps to clear of the pinned vitals.

const vitals = document.querySelector(".vitals:has(.jumps)");

function mark() {
  const links = [...vitals.querySelectorAll(".jumps a")];
  const line = Math.max(0, vitals.getBoundingClientRect().bottom) + 48;
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const reached = (link) => atEnd || document.getElementById(link.hash.slice(1))?.getBoundingClientRect().top <= line;
  const current = links.findLast(reached) ?? links[0];
  for (const link of links) link === current ? link.setAttribute("aria-current", "location") : link.removeAttribute("aria-current");
}

if (vitals) {
  new ResizeObserver(() => document.documentElement.style.setProperty("--pinned", `${vitals.offsetHeight}px`)).observe(vitals);
  // A live update draws the links afresh, with no mark.
  new MutationObserver(() => vitals.querySelector(".jumps [aria-current]") || mark()).observe(vitals, { attributes: true, subtree: true });
  addEventListener("scroll", mark, { passive: true });
  mark();
}
