"""The address at which other devices reach this server."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING

import ifaddr

from crowdwords.settings import Settings

if TYPE_CHECKING:  # The command line uses this module too, and FastAPI is slow to import.
    from fastapi import Request

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
# Containers and tunnels have addresses too, which a phone in the room cannot reach.
# The first line has the names of Linux and macOS, and the second has words that Windows uses.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|cni|br-|bridge|lx.br|virbr|veth|feth|vmnet|vbox|u?tun|tap|ppp|ipsec|wg|zt)"
    r"|virtual|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|bluetooth|loopback",
    re.IGNORECASE,
)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def local_url(settings: Settings) -> str:
    host = "127.0.0.1" if settings.host in _EVERY_INTERFACE else settings.host
    return http_url(host, settings.port)


def shared_url(settings: Settings) -> str | None:
    """None if no other device can connect, as far as the settings tell."""
    if settings.public_url:
        return settings.public_url
    host = lan_address() if settings.host in _EVERY_INTERFACE else settings.host
    return None if host is None or is_loopback(host) else http_url(host, settings.port)


def join_origin(settings: Settings, request: "Request") -> tuple[str, bool]:
    """Where this request's sender should send others, and whether they can get there."""
    asked = request.url
    if not settings.public_url and not is_loopback(asked.hostname or "localhost"):
        secure = request.headers.get("x-forwarded-proto") == "https"
        return f"{'https' if secure else 'http'}://{asked.netloc}", True
    shared = shared_url(settings)
    return shared or f"http://{asked.netloc}", shared is not None


def lan_address() -> str | None:
    """Prefers real adapters, then private addresses. None if the system lists none."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return None
    found = [
        # On Windows `name` is a GUID, and `nice_name` describes the device.
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), not ip_address(ip.ip).is_private, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found, key=lambda each: each[:2])[2] if found else None
