"""The listening sockets, whose options every connection inherits."""

import errno
import socket
import sys

from crowdwords.errors import SetupError

BACKLOG = 4096
_TCP_OPTIONS = {
    # Heartbeats always give a link something to acknowledge, so this drops vanished peers.
    "TCP_USER_TIMEOUT": 60_000,
    # Bounds what the kernel queues for a client that does not read.
    "TCP_NOTSENT_LOWAT": 32 * 1024,
}


def listen(host: str, port: int, how_many: int = 1) -> list[socket.socket]:
    """One socket for each worker, among which the kernel shares out new connections."""
    first = _bind(host, port, shared=False)
    if how_many == 1 or sys.platform != "linux":  # macOS would give one socket every connection.
        return [first] * how_many
    # Shared sockets would join another server's without complaint; the first bind rules that out.
    port = first.getsockname()[1]
    first.close()
    return [_bind(host, port, shared=True) for _ in range(how_many)]


def _bind(host: str, port: int, shared: bool) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=BACKLOG,
            reuse_port=shared,
            dualstack_ipv6=host == "::",
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is in use. Choose another with --port.") from None
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise SetupError(f"Cannot listen on {host} port {port}: {reason}.") from None
    for name, value in _TCP_OPTIONS.items():
        if hasattr(socket, name):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener
