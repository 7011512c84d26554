import pytest
from ifaddr import IP, Adapter

from crazy8site.server.lan import home_address
from tests.harness.process import free_port
from tests.harness.site import crazy8, only_line


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "utun3": "10.0.0.2", "en0": "10.0.0.7"}, "10.0.0.7"),
        ({"lo": "127.0.0.1", "eth0": "8.8.8.8", "eth1": "169.254.3.4", "eth2": ("fd00::2", 0, 0)}, None),
    ],
)
def test_the_address_given_out_is_one_that_phones_at_home_can_reach(addresses, chosen):
    assert home_address(Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()) == chosen


@pytest.mark.parametrize(
    ("given", "env", "said"),
    [("http://laptop/", {}, "IPv4 address or a name"), ("laptop", {"CRAZY8_DOMAIN": "a.test"}, "plain HTTP")],
)
@pytest.mark.servers
def test_a_home_network_that_cannot_work_is_refused_in_plain_words(tmp_path, given, env, said):
    result = crazy8("serve", "--port", free_port(), "--lan", given, env={"CRAZY8_DATA_DIR": tmp_path} | env)
    assert said in only_line(result)
