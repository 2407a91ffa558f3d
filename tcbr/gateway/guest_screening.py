"""A guest's request goes to her hotel's queue here, so that her number reaches no stored conversation."""

from dataclasses import replace

from tcbr.gateway.screening import Screened
from tcbr.retain.requests import add_request, of_guest, open_requests
from tcbr.site.installation import Site
from tcbr.site.requests import decline
from tcbr.site.users import User
from tcbr.taps import Tap
from tcbr.understand.requests import Asked


def screen_guest(site: Site, user: User, text: str, tap: Tap | None) -> Screened:
    engine = site.engine
    here = of_guest(user.id, user.place)
    asked, is_open = Asked(), bool(open_requests(engine, here))
    rest = asked.take(text, is_open)
    # The label only repeats the tap's texts.
    taken = tap and tap.model_copy(update={"label": ""}).with_texts(lambda each: asked.take(each, is_open))
    withdrawn = bool(asked.retracted) and decline(site, user.id, asked.retracted)
    if asked.words:
        add_request(engine, user.id, user.place, asked.wants, asked.words, asked.contacts)
        screened = Screened(rest, request={"cut": " ".join(asked.cut)})
    elif asked.retracted:
        is_left = open_requests(engine, here)
        screened = Screened(rest, request={"cut": ""} if is_left else {"withdrawn": withdrawn})
    else:
        return Screened(text, tap)
    taken = (
        tap
        and taken
        and taken.model_copy(update={"label": asked.masked(tap.label), "button": rest if tap.button else ""})
    )
    return replace(screened, tap=taken, shown=asked.masked(text))
