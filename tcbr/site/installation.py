"""One installation: its settings, database and case bases."""

import logging
import threading
from pathlib import Path

from tcbr.casebase import CaseBase
from tcbr.errors import TcbrError
from tcbr.retain.records import Records
from tcbr.retain.store import Store
from tcbr.settings import Settings
from tcbr.site.users import Users
from tcbr.spec import BUILT_IN, Spec, load_spec, spec_paths

logger = logging.getLogger(__name__)


class Site:
    """Notices new and edited specs while it runs."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings)
        self.engine = self.store.engine
        self.users = Users(self.engine)
        self._lock = threading.Lock()
        self._open: dict[str, tuple[tuple[object, ...], CaseBase]] = {}

    def casebase(self, name: str) -> CaseBase:
        """The case base of that name. Opening it is cheap, because the cases are read on first use."""
        return self._opened(name, spec_paths(self.settings.home).get(name))

    def _opened(self, name: str, path: Path | None) -> CaseBase:
        # Only a site's own spec is edited while it runs.
        stamp = (path, path.stat().st_mtime_ns if path and path.parent != BUILT_IN else None)
        with self._lock:
            if name not in self._open or self._open[name][0] != stamp:
                spec = load_spec(name, self.settings.home)
                self._open[name] = stamp, CaseBase(spec, self.store, self.settings)
            return self._open[name][1]

    def records(self, name: str) -> Records:
        """Every case, as the operator sees them. People go through `tcbr.site.access`."""
        return Records(self.store, self.casebase(name).spec)

    def specs(self) -> list[Spec]:
        """A broken spec is left out, and the others stay open."""
        found = []
        for name, path in spec_paths(self.settings.home).items():
            try:
                found.append(self._opened(name, path).spec)
            except TcbrError as error:
                logger.error("%s", error)
        return found
