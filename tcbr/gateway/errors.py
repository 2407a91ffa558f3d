"""Refusals that the gateway sends as JSON with a plain `detail`."""

from fastapi import HTTPException


class PartDownError(HTTPException):
    def __init__(self) -> None:
        detail = "Part of the assistant is restarting. Nothing is lost: send that again in a moment."
        super().__init__(503, detail, {"Retry-After": "5"})


class DiskFullError(PartDownError):
    """A turn writes several times, so its first writes may have been made."""

    def __init__(self) -> None:
        detail = (
            "The site's disk is full, so that may not have been recorded. Any draft is kept, and nothing "
            "saved earlier is lost. Tell whoever runs the site, and send it again once there is room."
        )
        HTTPException.__init__(self, 503, detail, {"Retry-After": "60"})
