"""Time from a move to its verdict with 1,000 racers connected, beside a bare TLS echo."""

import argparse
import json
import math
import os
import socket
import ssl
import subprocess
import sys
import time

from tests.support.server import Server, program
from tests.support.tls_echo import tls_echo

MOVE_BYTES = 32
ECHOES = 2000


def echo_times(gap: float) -> list[float]:
    """Milliseconds, shortest first. Echoes are as far apart as moves, so both wake idle cores."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    times = []
    with tls_echo() as (port, _):
        with context.wrap_socket(socket.create_connection(("127.0.0.1", port))) as link:
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for _ in range(ECHOES):
                time.sleep(gap)
                sent = time.perf_counter()
                link.sendall(bytes(MOVE_BYTES))
                link.recv(MOVE_BYTES)
                times.append((time.perf_counter() - sent) * 1000)
    return sorted(times)


def verdicts(connections: int, seconds: float, pace: float) -> dict[str, float]:
    one_core = ("taskset", "--cpu-list", str(min(os.sched_getaffinity(0))))
    with Server("--trust", "127.0.0.1", launcher=one_core) as server:
        return json.loads(subprocess.run(
            [program("ninefold-bot"), "load", str(server.invite), "--json", "--pace", str(pace),
             "--connections", str(connections), "--seconds", str(seconds)],
            stdout=subprocess.PIPE, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--connections", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--pace", type=float, default=2)
    options = parser.parse_args()

    load = verdicts(options.connections, options.seconds, options.pace)
    if not load["moves"]:
        sys.exit("No move was made. Measure for longer, or at a quicker pace.")
    echoes = echo_times(min(options.pace / options.connections, 0.002))
    p50, p99 = (echoes[math.ceil(len(echoes) * share) - 1] for share in (0.5, 0.99))
    racers = f"Verdict, {load['connections']} racers (goal: p99 under 5)"
    print(f"{'Milliseconds on loopback, server on one core':48}{'count':>8}{'p50':>8}{'p99':>8}")
    print(f"{racers:48}{load['moves']:8}{load['p50_ms']:8.3f}{load['p99_ms']:8.3f}")
    print(f"{'Bare TLS echo in Python, one connection':48}{len(echoes):8}{p50:8.3f}{p99:8.3f}")
    if load["errors"]:
        sys.exit(f"{load['errors']} moves were refused or connections lost.")


if __name__ == "__main__":
    main()
