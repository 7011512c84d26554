// Runs before the page is painted, which a module can't, so that another felt never starts out green.
try {
  const { felt } = JSON.parse(localStorage.getItem("eights-club.preferences") ?? "{}");
  if (felt) document.documentElement.setAttribute("data-felt", felt);
} catch {
  // Storage is switched off, or holds something else: the felt stays green.
}
