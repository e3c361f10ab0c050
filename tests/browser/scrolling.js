// Lists whatever on the page scrolls. The log may, since it is as long as the evening.
() =>
  [...document.querySelectorAll("html, main, main *:not(.log)")]
    .filter((each) => each.matches("html") || getComputedStyle(each).overflowY === "auto")
    .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
    .map((each) => `${each.tagName} ${each.id} ${each.className}: ${each.scrollHeight} in ${each.clientHeight}`)
