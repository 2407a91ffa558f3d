"""The action server: `python -m actions HOST PORT`."""

import gc
import hmac
import sys
import threading
import time
from collections.abc import Iterable, Iterator

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor
from sanic import HTTPResponse, Request, empty

from actions.registry import ACTIONS
from actions.turn import the_site
from tcbr.cases import Case, Problem
from tcbr.retain.search.likeness import read_ahead
from tcbr.text.pipeline import parse
from tcbr.understand.details import read_details
from tcbr.understand.query import Filters
from tcbr.understand.questions.reader import read_question

# So many of the newest cases and the samples fit in the classifier's memory, and take about ten seconds.
_READ_AHEAD = 1500
_IDLE_SECONDS = 1
_was_asked = threading.Event()


def warm_up() -> None:
    """Load the readers and the two main indexes while Rasa starts, so that the first turn is quick."""
    docs = [parse("Change the fall in bay 2 at 6am to low harm."), parse("1")]
    specs = [spec for spec in the_site().specs() if spec.task != "case"]
    for spec in specs:
        for doc in docs:
            read_details(doc, spec, the_site().settings.now(), correcting=True)
        read_question("how many falls on ward 7 last month", spec, the_site().settings.now())
        the_site().casebase(spec.name).kinds_of("patient fell")
    # The code and word lists are loaded for good, and each full collection would stall a turn to walk them.
    gc.freeze()
    for spec in specs:
        casebase = the_site().casebase(spec.name)
        ratings = {attribute.name: spec.scale.high for attribute in spec.attributes}
        casebase.draft(Problem(text="patient fell", ratings=ratings))
        casebase.search("patient fell again").page(0, 1)
    for spec in (spec for spec in the_site().specs() if spec.kinds):
        casebase = the_site().casebase(spec.name)
        for scope in filter(None, [casebase.scope(), casebase.sample_scope()]):
            read_ahead(spec, when_idle(scope.select(Filters()).cases(0, _READ_AHEAD)), casebase.kinds_of)


def when_idle(cases: Iterable[Case]) -> Iterator[Case]:
    """Reading ahead would slow the people who are chatting, so it waits for a pause."""
    for case in cases:
        while _was_asked.is_set():
            _was_asked.clear()
            time.sleep(_IDLE_SECONDS)
        yield case


def note_turn(request: Request) -> None:
    if request.path != "/health":
        _was_asked.set()


def require_secret(request: Request) -> HTTPResponse | None:
    """Loopback alone would let in other users of the machine, and any page in a local browser."""
    secret = the_site().settings.inner_secret
    return (
        None
        if request.path == "/health"
        or hmac.compare_digest(request.args.get("token", "").encode(), secret.encode())
        else empty(403)
    )


if __name__ == "__main__":
    the_site()
    executor = ActionExecutor()
    for action in ACTIONS:
        executor.register_action(action)
    app = create_app(executor, cors_origins=[])
    app.on_request(require_secret)
    app.on_request(note_turn)
    threading.Thread(target=warm_up, daemon=True).start()
    app.run(sys.argv[1], int(sys.argv[2]), single_process=True, motd=False, access_log=False)
