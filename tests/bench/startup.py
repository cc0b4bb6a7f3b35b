"""Time from starting ninefold-server to its invite, beside PostgreSQL's own initdb and pg_ctl."""

import argparse
import os
import statistics
import time
from collections.abc import Callable

from tests.support.plain_cluster import PlainCluster
from tests.support.server import Server


def seconds(*steps: Callable[[], object]) -> float:
    began = time.perf_counter()
    for step in steps:
        step()
    return time.perf_counter() - began


def one_round() -> dict[str, float]:
    times = {}
    server = Server()
    try:
        times["ninefold-server, new folder (goal 5 s)"] = seconds(server.start)
        server.stop()
        times["ninefold-server, existing folder (goal 1 s)"] = seconds(server.start)
    finally:
        server.close()
    with PlainCluster() as cluster:
        times["initdb and pg_ctl start"] = seconds(cluster.create, cluster.start)
        cluster.stop()
        times["pg_ctl start"] = seconds(cluster.start)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=5, metavar="N")
    count = parser.parse_args().rounds

    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    rounds = [one_round() for _ in range(count)]
    print(f"{f'Seconds until ready, on one core, {count} rounds':48}{'median':>8}{'worst':>8}")
    for name in rounds[0]:
        times = [measured[name] for measured in rounds]
        print(f"{name:48}{statistics.median(times):8.3f}{max(times):8.3f}")


if __name__ == "__main__":
    main()
