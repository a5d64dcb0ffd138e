"""Where this server can be reached."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Literal

import ifaddr
import segno

from spades.server.config import Config

Reach = Literal["anyone", "home_network", "this_computer"]
# Likeliest first: the later ranges are more often a VPN's or a container's.
_HOME_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def within(host: str, networks: Iterable[str]) -> bool:
    address = as_ip(host)
    return address is not None and any(address in ip_network(network) for network in networks)


def is_loopback(host: str) -> bool:
    address = as_ip(host)
    return address.is_loopback if address else host == "localhost"


def is_wildcard(host: str) -> bool:
    address = as_ip(host)
    return address is not None and address.is_unspecified


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(config: Config) -> str:
    """For a browser on this machine."""
    return http_url("127.0.0.1" if is_wildcard(config.host) else config.host, config.port)


def invite_base(config: Config) -> tuple[str, Reach]:
    """The address to give to other people, and who can open it."""
    if config.public_url:
        return config.public_url, "anyone"
    host = _home_address() if is_wildcard(config.host) else config.host
    if host is None or is_loopback(host):
        return own_url(config), "this_computer"
    return http_url(host, config.port), "home_network"


def qr_image(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(scale=6, border=3, light="white")


def _home_address() -> str | None:
    own = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not within(ip.ip, ("127.0.0.0/8", "169.254.0.0/16"))
    ]
    return next((ip for network in _HOME_NETWORKS for ip in own if within(ip, [network])), None)
