"""Finding the saved case that a command names."""

import getpass
from typing import TYPE_CHECKING

from tcbr.errors import NotFoundError, TcbrError

if TYPE_CHECKING:
    from tcbr.retain.records import Records
    from tcbr.retain.steps import Steps
    from tcbr.site.installation import Site


def open_site() -> "Site":
    from tcbr.settings import load_settings
    from tcbr.site.installation import Site

    return Site(load_settings())


def actor(by: str) -> str:
    return by.strip() or f"{getpass.getuser()} (command line)"


def books_named(site: "Site", casebase: str) -> list["Records"]:
    from tcbr.spec import spec_paths

    return [site.records(name) for name in ([casebase] if casebase else spec_paths(site.settings.home))]


def locate(site: "Site", ref: str, casebase: str, by: str = "") -> "Steps":
    """The one case that has this reference."""
    from tcbr.retain.steps import Steps

    found = [(book, record.case.ref) for book in books_named(site, casebase) if (record := book.find(ref))]
    if not found:
        raise NotFoundError(
            f"There is no saved case {ref}. `tcbr case list` and `tcbr search` give references."
        )
    if len(found) > 1:
        names = " and ".join(book.spec.name for book, _ in found)
        raise TcbrError(f"{ref} is in {names}. Choose one with --casebase.")
    return Steps(*found[0], actor(by))
