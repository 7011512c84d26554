"""The short form of the fault run in benchmarks/faults."""

from benchmarks.faults import kinds
from benchmarks.faults.run import ENV, Run
from tests.harness import Cluster
from tests.harness.player import Player


def test_a_cluster_loses_nothing_whatever_dies_and_its_news_flows_again(template):
    with Cluster(webs=2, workers=2, env=ENV, template=template) as cluster:
        outcome = Run(cluster.webs, 5).through(kinds.of_a_cluster(cluster, outage=2))
        assert outcome.problems == []
        assert outcome.counts["matches"] >= 5
        assert outcome.counts["races"] == 5

        # Only the channel layer carries a reaction: no heartbeat makes up for a lost one.
        host, friend = (Player(web, name) for web, name in zip(cluster.webs, ("Ann", "Ben"), strict=True))
        code = host.host()
        ann, ben = host.sit(code), friend.join(code).sit(code)
        ann.send("react", reaction="wow")
        assert ben.next("reaction")["reaction"] == "wow"


def test_the_embedded_server_loses_nothing_when_it_is_killed(new_site):
    site = new_site(ENV)
    outcome = Run([site], 5).through(kinds.of_one_process(site, outage=0))
    assert outcome.problems == []
    assert outcome.counts["matches"] >= 5
