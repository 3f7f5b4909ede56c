"""Where phones can reach this computer. Found from its interfaces: nothing is ever sent out."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from companion import InputError
from companion.messages import msg

_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""In the order in which home routers favour them."""
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vm",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)


def local_address(adapters: Iterable[ifaddr.Adapter] | None = None) -> str:
    """This computer's address at home. A public one would offer the page to the internet."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), rank, ip.ip)
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    if not found:
        raise InputError(
            msg("this computer is on no local network, so join the Wi-Fi that the phone uses")
        )
    return min(found)[2]
