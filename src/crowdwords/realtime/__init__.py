"""Sockets and fan-out. Knows topics and bytes, and no game."""

from crowdwords.realtime.sockets import CloseCode, Socket, SocketHandler, SocketRefusal, frame
from crowdwords.realtime.topic import Topic, close_all

__all__ = ["CloseCode", "Socket", "SocketHandler", "SocketRefusal", "Topic", "close_all", "frame"]
