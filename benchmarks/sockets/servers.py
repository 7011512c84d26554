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


class Servers(ExitStack):
    @cached_property
    def cluster(self) -> Cluster:
        return self.enter_context(Cluster(webs=1, env=AS_SHIPPED))

    @cached_property
    def production(self) -> Ours:
        cluster = self.cluster
        return Ours(
            cluster.webs[0],
            worker=cluster.workers[0],
            sweeper=cluster.sweeper,
            redis=cluster.redis,
            postgres=cluster.postgres,
        )

    @cached_property
    def embedded(self) -> Ours:
        return Ours(self.enter_context(Site(AS_SHIPPED)))

    @cached_property
    def peer(self) -> Peer:
        postgres, port = self.cluster.postgres, free_port()
        with psycopg.connect(postgres.url, autocommit=True) as database:
            database.execute("CREATE DATABASE peer")
        url = postgres.url.removesuffix("postgres") + "peer"
        node = Process(
            [find_program("node", install="nodejs"), CHECKOUT / "benchmarks/peer/server.js"],
            ready="The peer is ready.",
            log_file=self.cluster.folder / "peer.log",
            env={"NODE_ENV": "production", "PORT": port, "DATABASE_URL": url},
        )
        return Peer(port, {"node": self.enter_context(node), "postgres": postgres})
