import pytest

from tcbr.cases import Case
from tcbr.retrieve.index import Index
from tcbr.spec import Spec


@pytest.fixture(scope="session")
def text_index():
    """Builds an index of (problem, solution) pairs, whose references are their positions."""
    spec = Spec(name="texts", kind="text", prefix="TXT", solution={"name": "action"})
    return lambda pairs: Index(spec, [Case(str(at), *pair) for at, pair in enumerate(pairs)])
