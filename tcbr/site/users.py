"""Who may use the site. A token is shown once and stored only as its hash."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

from sqlalchemy import Engine, delete, insert, select, update

from tcbr.errors import NotFoundError, TcbrError
from tcbr.retain.schema import links, timestamp, tokens, users
from tcbr.spec import Role

_USER = users.c["id", "name", "role", "public", "place"]


@dataclass(frozen=True, slots=True)
class User:
    """`public` guests came by a link or a messenger. `place` is a guest's hotel."""

    id: str
    name: str
    role: Role
    public: bool = False
    place: str = ""


@dataclass(frozen=True, slots=True)
class Token:
    id: int
    name: str
    role: Role
    created_at: str
    revoked_at: str | None


class Users:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def ensure(self, name: str, role: Role, *, public: bool = False, place: str = "") -> User:
        """The user of that name, created if new. A `place` replaces the earlier one."""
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
        return User(*row)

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
        return User(*row) if row else None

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

    def place_of(self, code: str) -> str | None:
        with self._engine.connect() as connection:
            return connection.scalar(select(links.c.place).where(links.c.code == code))


def _digest(token: str) -> str:
    # Tokens are 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
