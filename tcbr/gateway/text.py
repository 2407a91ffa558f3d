"""The type of a text that a caller sends."""

from typing import Annotated

from pydantic import StringConstraints

# PostgreSQL can neither store nor compare a NUL character.
Storable = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
