"""Accepts WebSockets, and writes to many at once. It knows nothing of either game."""

from crowdwords.realtime.sockets import CloseCode, Socket, SocketHandler, SocketRefusal, frame
from crowdwords.realtime.topic import Topic, close_all

__all__ = ["CloseCode", "Socket", "SocketHandler", "SocketRefusal", "Topic", "close_all", "frame"]
