"""Checks a page against WCAG 2.2 AA with axe-core."""

from axe_playwright_python.sync_playwright import Axe

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Contrast measured in the middle of a fade means nothing.
FINISH_ANIMATIONS = """() => {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
}"""

# Which control is half under a sticky bar depends only on how far the page happens to be scrolled.
UNSTICK = """() => {
  const isSticky = (one) => getComputedStyle(one).position === "sticky";
  const bars = [...document.querySelectorAll("body *")].filter(isSticky);
  for (const bar of bars) Object.assign(bar.style, { position: "relative", inset: "auto" });
  return bars;
}"""


def assert_accessible(page):
    """axe is evaluated through the debugger, so the page's content security policy stays in force."""
    page.wait_for_load_state()
    page.evaluate(FINISH_ANIMATIONS)
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    bars = page.evaluate_handle(UNSTICK)
    results = Axe().run(page, options=options)
    bars.evaluate("""bars => bars.forEach((bar) => Object.assign(bar.style, { position: "", inset: "" }))""")
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
