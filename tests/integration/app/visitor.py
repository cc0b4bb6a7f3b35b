"""The least of a client: enough to see that a server is there, and what it says last."""

import socket
import ssl

from tests.support.server import PATIENCE

HELLO = bytes.fromhex("00000006 0801 1202 0801")  # Request 1, a Hello of version 1.
WELCOME = bytes.fromhex("0801 3a")  # How the reply to it begins.
GOODBYE = bytes.fromhex("42")


def dial(port):
    return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)


def shake_hands(port):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context.wrap_socket(dial(port))


def read(link, size):
    data = b""
    while len(data) < size and (more := link.recv(size - len(data))):
        data += more
    return data


def read_frame(link):
    """Empty once the connection has ended."""
    return read(link, int.from_bytes(read(link, 4), "big"))


def greet(link):
    link.sendall(HELLO)
    return read_frame(link)


def is_welcome(port):
    with shake_hands(port) as link:
        return greet(link).startswith(WELCOME)
