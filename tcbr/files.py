"""Write a file whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tcbr.errors import TcbrError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new file, private to its owner, that takes the place of `path` if the block ends well."""
    if path.is_dir():
        raise TcbrError(f"{path} is a folder. Name a file.")
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout.
        yield path
        return
    target = path.resolve()
    try:
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".tcbr-", suffix=".partial")
    except OSError as error:
        raise TcbrError(f"Cannot write {path}: {error.strerror}.") from error
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
