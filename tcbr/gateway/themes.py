"""The route behind the managers' page of themes."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from tcbr.gateway.access import Managed, Manager, TheSite
from tcbr.gateway.text import Storable
from tcbr.questions.themes import MOST_DAYS, Themes, themes

router = APIRouter(prefix="/api/casebases/{name}")


@router.get("/themes")
def period_themes(
    records: Managed,
    user: Manager,
    site: TheSite,
    days: Annotated[int | None, Query(ge=1, le=MOST_DAYS)] = None,
    last: Annotated[date | None, Query(ge=date(1900, 1, 1))] = None,
    place: Annotated[Storable, Query(max_length=200)] = "",
) -> Themes:
    return themes(records, user.name, last or site.settings.now().date(), days, place)
