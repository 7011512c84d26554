"""This machine's address on the home network, read from its adapters without sending anything."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg")


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The likeliest one. Never a public address: that would invite the whole internet."""
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local(IPv4Address(ip.ip))
    ]
    return min(candidates)[-1] if candidates else None


def _is_local(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local)
