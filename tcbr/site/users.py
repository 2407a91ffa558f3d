"""Who may use the site. A token is shown once and stored only as its hash."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from uuid import uuid4

from sqlalchemy import Connection, Engine, delete, func, insert, select, update

from tcbr.errors import NotFoundError, TcbrError
from tcbr.retain.schema import links, scopes, timestamp, tokens, users
from tcbr.spec import Role
from tcbr.text.hotel_names import hotel_key

_USER = users.c["id", "name", "role", "public", "place"]


@dataclass(frozen=True, slots=True)
class User:
    """`public` guests came by a link or a messenger. `place` is a guest's hotel.

    `wards` are where a member of staff works. A manager's `wards` and `hotels` are all that she manages.
    """

    id: str
    name: str
    role: Role
    public: bool = False
    place: str = ""
    wards: tuple[str, ...] = ()
    hotels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Token:
    id: int
    name: str
    role: Role
    created_at: str
    revoked_at: str | None


@dataclass(frozen=True, slots=True)
class Person:
    user: User
    tokens: list[Token]


class Users:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def ensure(
        self,
        name: str,
        role: Role,
        *,
        public: bool = False,
        place: str = "",
        wards: Sequence[str] = (),
        hotels: Sequence[str] = (),
    ) -> User:
        """The user of that name, created if new. A `place` replaces the earlier one, and scopes are added."""
        name = name.strip()
        if not 0 < len(name) <= 100 or not name.isprintable():
            raise TcbrError("A user's name is 1 to 100 printable characters.")
        with self._engine.begin() as connection:
            row = connection.execute(select(*_USER).where(users.c.name == name)).first()
            if row is None:
                new = {"id": uuid4().hex, "name": name, "role": role, "public": public, "place": place}
                row = connection.execute(
                    insert(users).values(**new, created_at=timestamp()).returning(*_USER)
                ).one()
            elif (row.role, row.public) != (role, public):
                raise TcbrError(f"{name} already has the role {row.role}. Choose another name.")
            elif place and place != row.place:
                move = update(users).where(users.c.id == row.id).values(place=place)
                row = connection.execute(move.returning(*_USER)).one()
            _add_scopes(connection, _with_scopes(connection, User(*row)), wards, hotels)
            return _with_scopes(connection, User(*row))

    def change(self, user: User, role: Role, wards: Sequence[str], hotels: Sequence[str]) -> None:
        with self._engine.begin() as connection:
            connection.execute(update(users).where(users.c.id == user.id).values(role=role))
            connection.execute(delete(scopes).where(scopes.c.user_id == user.id))
            _add_scopes(connection, replace(user, wards=(), hotels=()), wards, hotels)

    def named(self, name: str) -> User | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(*_USER).where(users.c.name == name)).first()
            return _with_scopes(connection, User(*row)) if row else None

    def people(self) -> list[Person]:
        """Staff and managers, by name."""
        its_tokens = defaultdict(list)
        for token in self.tokens():
            its_tokens[token.name].append(token)
        query = select(*_USER).where(users.c.role != "guest").order_by(func.lower(users.c.name))
        with self._engine.connect() as connection:
            rows = connection.execute(query).all()
            return [Person(_with_scopes(connection, User(*row)), its_tokens[row.name]) for row in rows]

    def issue(self, user: User) -> str:
        token = "tcbr_" + secrets.token_urlsafe(32)
        with self._engine.begin() as connection:
            connection.execute(
                insert(tokens).values(digest=_digest(token), user_id=user.id, created_at=timestamp())
            )
        return token

    @contextmanager
    def lend(self, user: User) -> Iterator[str]:
        """A token that lasts as long as the context."""
        token = self.issue(user)
        try:
            yield token
        finally:
            with self._engine.begin() as connection:
                connection.execute(delete(tokens).where(tokens.c.digest == _digest(token)))

    def authenticate(self, token: str) -> User | None:
        query = (
            select(*_USER)
            .join(tokens)
            .where(tokens.c.digest == _digest(token), tokens.c.revoked_at.is_(None))
        )
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
            return _with_scopes(connection, User(*row)) if row else None

    def tokens(self, public: bool = False) -> list[Token]:
        query = select(tokens.c.id, users.c.name, users.c.role, tokens.c.created_at, tokens.c.revoked_at)
        query = query.join(users).where(users.c.public == public).order_by(tokens.c.id)
        with self._engine.connect() as connection:
            return [Token(*row) for row in connection.execute(query)]

    def revoke(self, name: str, token_id: int | None = None) -> int:
        """Revoke one of a user's tokens, or all of them, and return how many."""
        owner = select(users.c.id).where(users.c.name == name).scalar_subquery()
        change = update(tokens).where(tokens.c.user_id == owner, tokens.c.revoked_at.is_(None))
        if token_id is not None:
            change = change.where(tokens.c.id == token_id)
        with self._engine.begin() as connection:
            count = connection.execute(change.values(revoked_at=timestamp())).rowcount
        if not count:
            raise NotFoundError(f"{name} has no such live token. `tcbr user list` shows them.")
        return count

    def link(self, place: str, renew: bool = False) -> str:
        """The code of a place's guest link. Renewing it ends the old code."""
        code = secrets.token_hex(12)
        with self._engine.begin() as connection:
            known = connection.scalar(select(links.c.code).where(links.c.place == place))
            if known and not renew:
                return str(known)
            change = update(links).where(links.c.place == place) if known else insert(links)
            connection.execute(change.values(code=code, place=place, created_at=timestamp()))
        return code

    def places(self) -> list[str]:
        with self._engine.connect() as connection:
            return sorted(connection.scalars(select(links.c.place)), key=str.casefold)

    def known_hotel(self, name: str) -> str:
        """The name of the hotel's link if it has one, however this spelling differs."""
        same = [place for place in self.places() if hotel_key(place) == hotel_key(name)]
        return name if name in same or not same else same[0]

    def place_of(self, code: str) -> str | None:
        with self._engine.connect() as connection:
            return connection.scalar(select(links.c.place).where(links.c.code == code))


def _with_scopes(connection: Connection, user: User) -> User:
    if user.role == "guest":
        return user
    hers = select(scopes.c.type, scopes.c.name).where(scopes.c.user_id == user.id).order_by(scopes.c.name)
    rows = connection.execute(hers).all()
    wards, hotels = (tuple(row.name for row in rows if row.type == each) for each in ("ward", "hotel"))
    return replace(user, wards=wards, hotels=hotels)


def _add_scopes(connection: Connection, user: User, wards: Sequence[str], hotels: Sequence[str]) -> None:
    for scope_type, names, known in (("ward", wards, user.wards), ("hotel", hotels, user.hotels)):
        for name in {" ".join(name.split()) for name in names}.difference(known):
            _check_scope(scope_type, name)
            connection.execute(insert(scopes).values(user_id=user.id, type=scope_type, name=name))


def _check_scope(scope_type: str, name: str) -> None:
    """An empty scope is refused, as leaving it out would let a manager see everything."""
    if not 0 < len(name) <= 100 or not name.isprintable():
        raise TcbrError(f"A {scope_type}'s name is 1 to 100 printable characters.")
    if scope_type == "ward":
        # Reading a place needs spaCy, which is slow to import.
        from tcbr.understand.wards import split_place

        ward, spot = split_place(name)
        if not ward or spot:
            raise TcbrError(f"“{name}” is not one whole ward. Name each on its own, as in “Ward 7” or “Oak”.")


def _digest(token: str) -> str:
    # Tokens are 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
