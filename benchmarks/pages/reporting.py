"""Prints the figures, and marks each that misses its target."""

PAGE_MS, ADMIN_MS, RATIO = 50, 150, 1.5
FIRST_VISIT_BYTES, START_S = 100_000, 3


def report(results):
    databases = results["pages"]
    print("| median ms at 1,000 matches, at 100,000, ratio | SQLite | PostgreSQL |\n|---|---|---|")
    for page in databases["sqlite"]:
        print(f"| {page} | {' | '.join(_cell(page, pages[page]) for pages in databases.values())} |")

    table, start = results["table_page"], results["start"]
    print()
    for which in ("first", "second"):
        visit = table[f"{which}_visit"]
        print(
            f"Table page, {which} visit: {visit['bytes'] / 1000:.1f} KB"
            f"{_mark(visit['bytes'] < FIRST_VISIT_BYTES)}, requests: {visit['requests']}, "
            f"cards after {visit['cards_ms']} ms on slow 4G"
        )
    print(
        "Frames with the CPU throttled four times: median {median_ms} ms, p95 {p95_ms} ms, "
        "worst {worst_ms} ms, {late_percent}% late".format(**table["frames"])
    )
    print(
        f"Second start: ready in {start['ready_s']} s{_mark(start['ready_s'] < START_S)}, "
        f"first request {start['first_request_ms']} ms"
    )
    print(f"Measured in {results['seconds']} s")


def _cell(page, times):
    limit = ADMIN_MS if page.startswith("admin") else PAGE_MS
    met = max(times["small_ms"], times["large_ms"]) < limit and times["ratio"] <= RATIO
    return "{small_ms:.0f}, {large_ms:.0f}, ×{ratio:.2f}".format(**times) + _mark(met)


def _mark(met):
    return "" if met else " (missed)"
