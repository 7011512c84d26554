"""Starts each server when a measure first needs it, and stops them all."""

from contextlib import ExitStack
from functools import cached_property

import psycopg

from benchmarks.sockets.sides import Ours, Peer
from tests.harness import Cluster, Site
from tests.harness.process import Process, find_program, free_port
from tests.harness.site import CHECKOUT

# An empty value undoes the test harness's instant bots.
AS_SHIPPED = {"CRAZY8_BOT_DELAY": "", "PYTHONPATH": CHECKOUT}


def in_production(cluster: Cluster) -> Ours:
    return Ours(
        cluster.webs[0],
        worker=cluster.workers[0],
        sweeper=cluster.sweeper,
        redis=cluster.redis,
        postgres=cluster.postgres,
    )


class Servers(ExitStack):
    @cached_property
    def cluster(self) -> Cluster:
        return self.enter_context(Cluster(webs=1, env=AS_SHIPPED))

    @cached_property
    def production(self) -> Ours:
        return in_production(self.cluster)

    @cached_property
    def embedded(self) -> Ours:
        return Ours(self.enter_context(Site(AS_SHIPPED)))

    @cached_property
    def peer(self) -> Peer:
        postgres = self.cluster.postgres
        with psycopg.connect(postgres.url, autocommit=True) as database:
            database.execute("CREATE DATABASE peer")
        return self._start_peer(postgres.url.removesuffix("postgres") + "peer", postgres=postgres)

    @cached_property
    def peer_in_memory(self) -> Peer:
        return self._start_peer("")

    def _start_peer(self, url: str, **others: Process) -> Peer:
        port = free_port()
        node = Process(
            [find_program("node", install="nodejs"), CHECKOUT / "benchmarks/peer/server.js"],
            ready="The peer is ready.",
            log_file=self.cluster.folder / f"peer-{port}.log",
            env={"NODE_ENV": "production", "PORT": port, "DATABASE_URL": url},
        )
        return Peer(port, {"node": self.enter_context(node), **others})
