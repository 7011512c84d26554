"""What tests and benchmarks stand on: real servers, scripted players, and tables in this process."""

from tests.harness.cluster import Cluster
from tests.harness.process import wait_until
from tests.harness.site import Site

__all__ = ["Cluster", "Site", "wait_until"]
