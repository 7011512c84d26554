"""Real processes for tests to talk to: `crazy8 serve`, or a whole cluster."""

from tests.harness.cluster import Cluster
from tests.harness.process import wait_until
from tests.harness.site import Site

__all__ = ["Cluster", "Site", "wait_until"]
