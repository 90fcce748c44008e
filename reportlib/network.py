"""What requests to any server share: the choice of a proxy, and a limit on the wait."""

from collections.abc import Callable
from concurrent.futures import Future
from ipaddress import ip_address
from threading import Thread
from typing import TypeVar
from urllib.parse import urlsplit

T = TypeVar("T")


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


def wait_at_most(seconds: float, work: Callable[[], T]) -> T:
    """Do the work in a daemon thread. If it takes longer, leave it behind and raise TimeoutError."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome.result(seconds)
