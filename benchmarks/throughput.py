"""Turns a second that a site sustains, with 20 people filing reports as fast as it answers.

    uv run python -m benchmarks.throughput [--reports 5]

The baseline is stock Rasa (its REST channel and SQL tracker store) with the same model and actions.
It needs Linux, with PostgreSQL and Redis installed.
"""

import argparse
import itertools
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

import httpx
import psutil

from tcbr.cli.parts import LOOPBACK, free_port
from tcbr.cli.runtime import rasa_command, rasa_environment, rasa_python, trained_model
from tcbr.retain.samples import load_samples
from tcbr.settings import load_settings
from tcbr.spec import load_spec
from tcbr.understand.command_words import command_words
from tests.deploy.cluster import clustered
from tests.deploy.servers import Part, Process, answers
from tests.stack import environment, serving

PEOPLE = 20
ENDPOINTS = """
action_endpoint: {{url: "{url}/webhook", token: benchmark}}
tracker_store: {{type: SQL, dialect: sqlite, db: tracker.db}}
"""


class StockRasa(Process):
    def __init__(self, home, actions_url):
        cache, port = load_settings().cache, free_port()
        (home / "endpoints.yml").write_text(ENDPOINTS.format(url=actions_url))
        (home / "credentials.yml").write_text("rest:\n")
        arguments = [
            "run",
            "--quiet",
            "--model",
            trained_model(cache),
            "--interface",
            LOOPBACK,
            "--port",
            port,
        ]
        env = rasa_environment() | {"TMPDIR": str(home), "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        env["TCBR_COMMAND_WORDS"] = json.dumps(command_words([load_spec("incidents")], "incidents"))
        super().__init__(rasa_command(rasa_python(cache), arguments), home / "rasa.log", cwd=home, env=env)
        self.url = f"http://{LOOPBACK}:{port}/webhooks/rest/"

    def is_healthy(self):
        return answers(self.url)


@contextmanager
def stock_rasa(home):
    """Each topology gives a function that makes a new person: a function from her message to the reply."""
    with (
        Part("actions", free_port(), [], environment(home, inner_secret="benchmark"), home) as actions,
        StockRasa(home, actions.url) as rasa,
        httpx.Client(
            base_url=rasa.url, timeout=120, limits=httpx.Limits(keepalive_expiry=2), trust_env=False
        ) as http,
    ):
        actions.wait_until_healthy()
        rasa.wait_until_healthy()

        def say(sender, text):
            return http.post("webhook", json={"sender": sender, "message": text})

        yield lambda: partial(say, uuid4().hex)


@contextmanager
def behind_gateway(topology, home):
    with topology(home) as site:
        yield lambda: site.person().post


def file_reports(say, descriptions):
    """The seconds that each turn took."""
    times = []
    for description in descriptions:
        details = ("when: yesterday at 6am", "where: bay 2", "harm: low")
        for text in (f"new incidents: {description}", *details, "rewrite: Made the area safe.", "save"):
            start = time.perf_counter()
            reply = say(text).raise_for_status()
            times.append(time.perf_counter() - start)
        assert "Saved as" in reply.text, reply.text
    return times


def measure(new_person, reports):
    descriptions = itertools.cycle(case.text for case in load_samples(load_spec("incidents")))
    work = [list(itertools.islice(descriptions, reports)) for _ in range(PEOPLE)]
    with ThreadPoolExecutor(PEOPLE) as pool:
        # Enough people to warm every replica.
        list(
            pool.map(file_reports, [new_person() for _ in range(8)], [[next(descriptions)] for _ in range(8)])
        )
        people = [new_person() for _ in range(PEOPLE)]
        start = time.perf_counter()
        times = [took for hers in pool.map(file_reports, people, work) for took in hers]
        rate = len(times) / (time.perf_counter() - start)
    memory = 0
    for child in psutil.Process().children(recursive=True):
        # Proportional memory, or PostgreSQL's shared buffers would count once for each connection.
        with suppress(psutil.NoSuchProcess):
            memory += child.memory_full_info().pss
    return rate, statistics.median(times), statistics.quantiles(times, n=20)[-1], memory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=5, help="for each person")
    reports = parser.parse_args().reports
    print("| topology | turns a second | median s | p95 s | memory MB |\n|---|---|---|---|---|")
    for name, topology in {
        "stock Rasa, no gateway (baseline)": stock_rasa,
        "SQLite, 1 replica": partial(behind_gateway, serving),
        "PostgreSQL and Redis, 2 replicas": partial(behind_gateway, clustered),
    }.items():
        with tempfile.TemporaryDirectory() as home, topology(Path(home)) as new_person:
            rate, median, p95, memory = measure(new_person, reports)
        print(f"| {name} | {rate:.1f} | {median:.2f} | {p95:.2f} | {memory / 1e6:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
