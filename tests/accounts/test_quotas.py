from accounts import quotas


def test_an_ipv6_household_counts_as_one_address():
    assert quotas.network_of("2001:db8::1") == quotas.network_of("2001:db8::2:3")
    assert quotas.network_of("2001:db8::1") != quotas.network_of("2001:db8:0:1::1")
    assert quotas.network_of("::ffff:192.0.2.1") == "192.0.2.1"
