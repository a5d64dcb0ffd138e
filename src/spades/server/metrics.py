"""What `/metrics` reports."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

SOCKETS = Gauge("spades_sockets", "Open WebSockets", multiprocess_mode="livesum")
TABLES = Gauge("spades_tables", "Tables in memory", multiprocess_mode="livesum")
EVENTS = Counter("spades_events", "Events written to the log")
CONFLICTS = Counter("spades_conflicts", "Writes that lost a race and were decided again")
REFUSALS = Counter("spades_refusals", "Commands refused")
LIMITS = Counter("spades_limits_hit", "Refusals by a limit", ["limit"])
OUTAGES = Counter("spades_database_errors", "Times that the database did not answer")
WORKERS_REPLACED = Counter("spades_workers_replaced", "Worker processes that died or hung")
COMMAND_SECONDS = Histogram("spades_command_seconds", "Command to answer", buckets=_SECONDS)
BOT_SECONDS = Histogram(
    "spades_bot_seconds", "A bot's choice, by the level that made it", ["level"], buckets=_SECONDS
)
WEAKER_MOVES = Counter(
    "spades_weaker_moves", "Bots' choices that were hurried, or made by casual instead", ["how"]
)


def report() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
