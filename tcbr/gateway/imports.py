"""The Import page's routes. The page sends the file for each check, so none is kept on the server."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from subprocess import PIPE
from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Header, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ValidationError

from tcbr.gateway.access import Managed, ManagersAccess
from tcbr.retain.store import Import
from tcbr.site.imports import managed_imports, undo_import
from tcbr.site.imports.upload import Job, Options

router = APIRouter(prefix="/api/casebases/{name}/imports")
# A proxy drops a response that stays silent, so an empty line is sent this often.
_SILENT_SECONDS = 10


class Imports(BaseModel):
    """`places` are the caller's own wards or hotels."""

    imports: list[Import]
    limit_mb: int
    divided_by: str | None
    places: tuple[str, ...]


class Undone(BaseModel):
    removed: int


@router.get("")
def imports(records: Managed, access: ManagersAccess) -> Imports:
    return Imports(
        imports=managed_imports(access, records.spec.name),
        limit_mb=access.site.settings.max_import_mb,
        divided_by=records.spec.divided_by,
        places=access.places(records.spec),
    )


@router.post("")
async def upload(
    records: Managed, access: ManagersAccess, request: Request, import_options: Annotated[str, Header()]
) -> StreamingResponse:
    """The body is the file, and `Import-Options` is percent-encoded JSON. The answer is JSON Lines."""
    try:
        options = Options.model_validate_json(unquote(import_options))
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error
    settings = access.site.settings
    request.state.max_body_bytes = settings.max_import_mb * 2**20
    if int(request.headers.get("Content-Length", 0)) > request.state.max_body_bytes:
        raise HTTPException(413, f"The file is over the limit of {settings.max_import_mb:,} MB. Split it.")
    job = Job(settings=settings, user=access.user, casebase=records.spec.name, options=options)
    lines = _run(job, await request.body())
    return StreamingResponse(lines, media_type="application/jsonl", headers={"X-Accel-Buffering": "no"})


@router.delete("/{import_id}")
def undo(records: Managed, import_id: int, access: ManagersAccess) -> Undone:
    return Undone(removed=undo_import(access, records.spec.name, import_id))


async def _run(job: Job, content: bytes) -> AsyncIterator[bytes]:
    """The work stops if the caller leaves. It is one transaction, so all is stored or nothing."""
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "tcbr.site.imports", stdin=PIPE, stdout=PIPE, limit=2**26
    )
    assert child.stdin and child.stdout
    try:
        child.stdin.write(job.model_dump_json().encode() + b"\n")
        child.stdin.write(content)
        child.stdin.close()
        while not child.stdout.at_eof():
            try:
                async with asyncio.timeout(_SILENT_SECONDS):
                    line = await child.stdout.readline()
            except TimeoutError:
                line = b"\n"
            yield line
        await child.wait()
    finally:
        with suppress(ProcessLookupError):
            child.kill()
