"""Every page on a small site and a large one, the table page on a slow phone, and a second start."""

from benchmarks.pages.reporting import report
from benchmarks.pages.run import measure

__all__ = ["measure", "report"]
