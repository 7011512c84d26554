"""Each feature through the door that its users call, at a usual size and at ten times that."""

from benchmarks.features.run import features, report

__all__ = ["features", "report"]
