"""Drafting and saving the reply to a review."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tcbr.gateway.access import Managed, ManagersAccess
from tcbr.gateway.casebases import Ref
from tcbr.gateway.chat import MAX_CHARACTERS
from tcbr.gateway.filed import Filed, filed
from tcbr.gateway.text import Storable
from tcbr.site.replying import Replying

router = APIRouter(prefix="/api/casebases/{name}/cases/{ref:path}/reply")


class Drafted(BaseModel):
    """`text` is empty if no past reply fits. `samples` says that model-written ones lent wording."""

    text: str
    samples: bool


class Written(BaseModel):
    """`version` is the review's, which a saved reply also raises."""

    text: Storable = Field(max_length=MAX_CHARACTERS)
    version: int | None = Field(None, ge=1)


@router.get("")
def draft(reviews: Managed, ref: Ref, access: ManagersAccess) -> Drafted:
    # The word lists take a while to load, and most gateways never draft a letter.
    from tcbr.reuse.letters.ends import as_letter

    sentences = Replying(access, reviews, ref).draft
    sources = (source for sentence in sentences for source in sentence.sources)
    return Drafted(text=as_letter(sentences), samples=any(each.startswith("SAMPLE-") for each in sources))


@router.put("")
def save(reviews: Managed, ref: Ref, written: Written, access: ManagersAccess) -> Filed:
    Replying(access, reviews, ref).save(written.text, written.version)
    return filed(reviews, reviews.get(ref), access.user, with_history=True)
