"""Reads the chats of streaming services. It knows nothing of the games."""
