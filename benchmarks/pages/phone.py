"""The table page in Chromium, on a slow line."""

from tests.harness.chromium import chromium
from tests.harness.player import Player

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "is_mobile": True}
# Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, 150 ms a round trip.
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

NOTE_THE_CARDS = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".hand .playing-card")) return;
  observer.disconnect();
  requestAnimationFrame(() => { window.cardsAt = performance.now(); });
}).observe(document, { childList: true, subtree: true })"""


def visit_table(site):
    player = Player(site, "")
    url = site.url + player.submit("/play/")
    with chromium() as browser:
        context = browser.new_context(**PHONE)
        login = {"name": "sessionid", "value": player.http.cookies["sessionid"], "url": site.url}
        context.add_cookies([login])
        page = context.new_page()
        page.add_init_script(NOTE_THE_CARDS)
        devtools = context.new_cdp_session(page)
        sizes = []
        devtools.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        visits = {"first_visit": _visit(page, url, sizes), "second_visit": _visit(page, url, sizes)}
        browser.close()
    return visits


def _visit(page, url, sizes):
    """Bytes are those on the wire, headers included. What comes from the cache has none."""
    page.goto("about:blank")
    sizes.clear()
    page.goto(url)
    cards_at = page.wait_for_function("() => window.cardsAt").json_value()
    page.wait_for_load_state("networkidle")
    fetched = [size for size in sizes if size]
    return {"requests": len(fetched), "bytes": int(sum(fetched)), "cards_ms": round(cards_at)}
