"""What a manager sets for her hotel: how its replies are signed, and where guests may post a review."""

import re
from dataclasses import asdict, dataclass

from pydantic import HttpUrl, ValidationError
from sqlalchemy import Engine, delete, insert, select

from tcbr.errors import TcbrError
from tcbr.reply import Link
from tcbr.retain.schema import hotels
from tcbr.text.hotel_names import hotel_key

# A link of this length fits in one message on every messenger.
MAX_URL = 700
_COUNTRY = r"\.(?:com|[a-z]{2}|com?\.[a-z]{2})"
_REVIEW_SITES = {
    "Google": re.compile(rf"(?:[\w-]+\.)*(?:google{_COUNTRY}|g\.page|goo\.gl|g\.co|share\.google)"),
    "Tripadvisor": re.compile(rf"(?:[\w-]+\.)*tripadvisor{_COUNTRY}"),
}


@dataclass(frozen=True, slots=True)
class Hotel:
    signature: str = ""
    review_url: str = ""

    @property
    def link(self) -> Link | None:
        return _link(self.review_url) if self.review_url else None


def hotel_called(engine: Engine, name: str) -> Hotel:
    query = select(hotels.c.signature, hotels.c.review_url).where(hotels.c.key == hotel_key(name))
    with engine.connect() as connection:
        return Hotel(*connection.execute(query).first() or ())


def set_hotel(engine: Engine, name: str, signature: str, review_url: str) -> None:
    url = review_url.strip()
    hotel, key = Hotel(signature.strip(), url and _link(url).url), hotel_key(name)
    with engine.begin() as connection:
        connection.execute(delete(hotels).where(hotels.c.key == key))
        connection.execute(insert(hotels).values(key=key, **asdict(hotel)))


def _link(address: str) -> Link:
    refusal = TcbrError(
        "The review link must be an https:// address at Google or Tripadvisor, "
        f"of at most {MAX_URL} characters. Nothing was saved."
    )
    try:
        url = HttpUrl(address if "://" in address else f"https://{address}")
    except ValidationError as error:
        raise refusal from error
    sites = [site for site, hosts in _REVIEW_SITES.items() if hosts.fullmatch(url.host or "")]
    if not sites or url.scheme != "https" or url.username or len(str(url)) > MAX_URL:
        raise refusal
    return Link(site=sites[0], url=str(url))
