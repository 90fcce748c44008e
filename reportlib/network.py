"""Which requests may go through a proxy."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_local(url: str) -> bool:
    """Whether an address is on this machine or on the plant's own network."""
    host = (urlsplit(url).hostname or "").removesuffix(".")
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".lan", ".internal"))


def proxy_exceptions(url: str) -> dict[str, None]:
    """The `mounts` of an httpx2 client for this address.

    httpx2 takes the system's proxy on Windows and macOS, but not its list of exceptions.
    """
    from urllib.request import proxy_bypass

    direct = is_local(url) or proxy_bypass(urlsplit(url).hostname or "")
    return dict.fromkeys(("http://", "https://", "all://")) if direct else {}
