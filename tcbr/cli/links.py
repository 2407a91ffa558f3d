"""`tcbr link`."""

from pathlib import Path
from typing import Annotated

import typer

from tcbr.cli.finding import open_site
from tcbr.cli.table_options import say
from tcbr.errors import TcbrError

DEFAULT_URL = "http://127.0.0.1:8000"


def link(
    hotel: Annotated[str, typer.Argument(metavar="HOTEL", help="The name stored with its guests' reviews.")],
    qr: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a QR code: .png, .svg or .pdf.")
    ] = None,
    renew: Annotated[bool, typer.Option("--renew", help="Make a new link, and end the old one.")] = False,
) -> None:
    """Print the link by which a hotel's guests write reviews."""
    import segno

    from tcbr.site.managing import guest_link

    if qr and qr.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise TcbrError(f"Cannot tell the format of {qr}. End its name with .png, .svg or .pdf.")
    site = open_site()
    _, url = guest_link(site, hotel, DEFAULT_URL, renew)
    say(url)
    if qr:
        segno.make_qr(url, error="m").save(str(qr), scale=10, light="#fff")
    if not site.settings.public_url:
        say(
            "This link works only on this computer. Set TCBR_PUBLIC_URL to the address that guests use.",
            err=True,
        )
