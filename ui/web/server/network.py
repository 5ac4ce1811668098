"""Where the server listens, and by which names it may be reached."""

import errno
import os
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from chronicle.refusal import Option, Refusal

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Network:
    def __init__(self, port: int, lan: bool, url: str | None) -> None:
        self.port, self.lan, self.url = port, lan, _checked(url) if url else ""

    @property
    def here(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def bind(self) -> socket.socket:
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        # So that a restart need not wait. On Windows that option would share the port with another program.
        listener.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
        try:
            listener.bind(("" if self.lan else "127.0.0.1", self.port))
            listener.listen()
        except OSError as error:
            listener.close()
            cause = "is in use"
            if error.errno != errno.EADDRINUSE:
                cause = f"cannot be used: {os.strerror(error.errno or 0)}"
            another = str(self.port + 1 if 1024 < self.port < 65535 else 8508)
            raise Refusal(f"Port {self.port} {cause}.", "Give another, as in ", Option("port", another), ".") from None
        self.port = listener.getsockname()[1]
        return listener

    def on_the_lan(self) -> list[str]:
        """The likeliest first: a home network's before a virtual machine's."""
        found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
        usable = [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
        usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
        return [f"http://{ip}:{self.port}" for ip in usable]

    def for_players(self) -> str:
        if self.url:
            return self.url
        return next(iter(self.on_the_lan()), self.here) if self.lan else self.here

    def is_url(self, host: str) -> bool:
        return bool(self.url) and _name(host) == urlsplit(self.url).hostname

    def knows(self, host: str, own_address: str) -> bool:
        """Any other name may be a stranger's, pointed at this machine to get a browser past its own rules."""
        name, machine = _name(host), socket.gethostname().lower().removesuffix(".local")
        return name in LOOPBACK or self.is_url(host) or (self.lan and name in (own_address, f"{machine}.local"))


def _name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname if "@" not in host else None
    except ValueError:
        return None


def _checked(url: str) -> str:
    parts = urlsplit(url if "[" not in url else "")
    if parts.scheme not in ("http", "https") or not _name(parts.netloc) or parts.path.strip("/") or parts.query:
        raise Refusal(
            f'"{url}" is not an address that can be served.',
            "Give only its start and its name, as in ",
            Option("url", "https://knights.example.org"),
            ".",
        )
    usual = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual)}"
