"""Where this server can be reached."""

import re
import subprocess
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, ip_address, ip_network
from pathlib import Path

import ifaddr

from spades.app.messages import Reach
from spades.server.config import GATEWAY, Config

# For a network with no router. The later ranges are more often a VPN's or a container's.
_HOME_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")
_LINUX_ROUTER = re.compile(r"^\S+\t0{8}\t(?!0{8})(\w{8})\t(?:\S+\t){4}0{8}\t", re.M)
_NETSTAT_ROUTER = re.compile(r"^ *(?:default|0\.0\.0\.0 +0\.0\.0\.0) +((?:\d+\.){3}\d+) ", re.M)


@lru_cache(maxsize=1024)
def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def within(host: str, networks: Iterable[str]) -> bool:
    address = as_ip(host)
    return address is not None and any(address in ip_network(network) for network in networks)


def networks_of(setting: list[str]) -> list[str]:
    named = [network for network in setting if network != GATEWAY]
    return named + _routers() if GATEWAY in setting else named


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
    usual = config.host == "127.0.0.1" or is_wildcard(config.host)
    return http_url(config.local_name if usual else config.host, config.port)


def invite_base(config: Config) -> tuple[str, Reach]:
    """The address to give to other people, and who can open it."""
    if config.public_url:
        return config.public_url, "anyone"
    host = home_address() if is_wildcard(config.host) else config.host
    if host is None or is_loopback(host):
        return own_url(config), "this_computer"
    return http_url(host, config.port), "home_network"


def home_address() -> str | None:
    own = tuple(
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not within(ip.ip, ("127.0.0.0/8", "169.254.0.0/16"))
    )
    return _best_for_friends(own)


@cache  # The routes are read again only when this machine's addresses change.
def _best_for_friends(own: tuple[IPv4Interface, ...]) -> str | None:
    routed = [it for router in _routers() for it in own if ip_address(router) in it.network]
    others = [it for network in _HOME_NETWORKS for it in own if it.ip in ip_network(network)]
    return next((str(it.ip) for it in routed + others), None)


def _routers() -> list[str]:
    """Those of the default routes. A VPN's route usually has none, or covers half the addresses."""
    table = _routing_table()
    packed = (int(each, 16).to_bytes(4, sys.byteorder) for each in _LINUX_ROUTER.findall(table))
    return [*(str(IPv4Address(each)) for each in packed), *_NETSTAT_ROUTER.findall(table)]


def _routing_table() -> str:
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(errors="replace")
        return subprocess.check_output(["netstat", "-rn"], errors="replace", timeout=5)
    except (OSError, subprocess.SubprocessError):
        return ""
