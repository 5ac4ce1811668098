"""Listening: the socket, the addresses, and the door that every request passes."""
