"""A manager's reply to a review, and a guest's reviews with their replies."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import select

from tcbr.cases import Case, Problem, Sentence
from tcbr.errors import NotFoundError, TcbrError
from tcbr.reply import Link
from tcbr.retain.answers import answer_to, mark_answers_read, save_answer
from tcbr.retain.records import Record, Records
from tcbr.retain.schema import cases
from tcbr.site.access import Access
from tcbr.site.hotels import hotel_called
from tcbr.spec import Spec
from tcbr.text.hotel_names import hotel_key
from tcbr.text.sentences import split_sentences

_BLANK = re.compile(r"\[your [^\]\n]*\]")


@dataclass(frozen=True, slots=True)
class OwnReview:
    """`reply` is empty until the hotel has answered. `link` is where she may also post the review."""

    ref: str
    hotel: str
    text: str
    reply: str
    unread: bool
    link: Link | None


class Replying:
    """One manager answering one of the `reviews` that she manages."""

    def __init__(self, access: Access, reviews: Records, ref: str) -> None:
        self._access, self._site, self._reviews = access, access.site, reviews
        self.review = reviews.get(ref)
        spec = next((spec for spec in access.specs if spec.answers == reviews.spec.task), None)
        if spec is None:
            raise NotFoundError(f"No case base of yours holds replies to a {reviews.spec.noun}.")
        self._spec = spec

    @cached_property
    def draft(self) -> tuple[Sentence, ...]:
        signature = hotel_called(self._site.engine, hotel_of(self._reviews.spec, self.review)).signature
        case = self.review.case
        hers = " ".join(sentence.text for sentence in case.sentences if sentence.origin != "picked")
        fields = self._stars | self._fields | {"signature": signature, "own words": hers}
        problem = Problem(case.solution, fields=fields)
        return self._site.casebase(self._spec.name).draft(problem).sentences

    def save(self, text: str, version: int | None) -> None:
        if not (text := text.strip()):
            raise TcbrError("The reply is empty.")
        if blank := _BLANK.search(text):
            raise TcbrError(f"Fill in or remove {blank[0]} first.")
        # Her own sentences are the hotel's voice, which later drafts prefer.
        drafted = {sentence.text: sentence for sentence in self.draft}
        sentences = tuple(drafted.get(each, Sentence(each, "typed")) for each in split_sentences(text))
        reply = Case(text=self.review.case.solution, solution=text, fields=self._fields, sentences=sentences)
        seen, user = replace(self.review, version=version or self.review.version), self._access.user
        save_answer(self._reviews, seen, self._spec, reply, user.id, user.name)

    @cached_property
    def _stars(self) -> dict[str, str]:
        """Her ratings, on a scale of 1 to 5."""
        low, high = self._reviews.spec.scale.low, self._reviews.spec.scale.high
        ratings = self.review.case.ratings
        return {name: f"{1 + 4 * (given - low) / (high - low):.2g}" for name, given in ratings.items()}

    @cached_property
    def _fields(self) -> dict[str, str]:
        """The review's hotel and stars, and today, under the names that replies give them."""
        by_type = {"place": self._hotel(), "time": self._site.settings.now().date().isoformat()}
        values = {f.name: by_type.get(f.type) or self._stars.get(f.name) for f in self._spec.fields}
        return {name: value for name, value in values.items() if value}

    def _hotel(self) -> str:
        """The hotel as its earlier replies spell it, so that their voice is known for its own."""
        name, place = hotel_of(self._reviews.spec, self.review), self._spec.field_of("place")
        its = (cases.c.casebase == self._spec.name) & (cases.c.ward == hotel_key(name))
        with self._site.engine.connect() as connection:
            fields = connection.scalar(select(cases.c.fields).where(its).order_by(cases.c.id).limit(1))
        return fields[place.name] if fields and place else name


def hotel_of(spec: Spec, review: Record) -> str:
    place = spec.field_of("place")
    return review.case.fields.get(place.name, "") if place else ""


def reply_text(reviews: Records, review: Record) -> str:
    if reviews.spec.task != "review":
        return ""
    with reviews.store.engine.connect() as connection:
        return answer.text if (answer := answer_to(connection, review)) else ""


def own_reviews(access: Access, most: int, only_unread: bool = False) -> list[OwnReview]:
    """Her newest reviews, those with a new reply first. The replies then count as read."""
    engine = access.site.engine
    specs = [spec for spec in access.specs if spec.task == "review"]
    hers = [(spec, record) for spec in specs for record in access.readable(spec.name).by(access.user.id)]
    with engine.connect() as connection:
        answers = {record.id: answer for _, record in hers if (answer := answer_to(connection, record))}
    unread = {key for key, answer in answers.items() if answer.unread}
    hers = [pair for pair in hers if pair[1].id in unread or not only_unread]
    shown = sorted(hers, key=lambda pair: pair[1].id not in unread)[:most]
    if unread:
        with engine.begin() as connection:
            mark_answers_read(connection, [record for _, record in shown])
    return [
        OwnReview(
            ref=record.case.ref,
            hotel=(hotel := hotel_of(spec, record)),
            text=record.case.solution,
            reply=answers[record.id].text if record.id in answers else "",
            unread=record.id in unread,
            link=hotel_called(engine, hotel).link,
        )
        for spec, record in shown
    ]
