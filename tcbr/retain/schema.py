"""The tables. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()
_Json = JSON(none_as_null=True)


def timestamp(moment: datetime | None = None) -> str:
    """Times are stored as UTC text, which sorts and reads the same in every database."""
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="seconds")


cases = Table(
    "cases",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("casebase", Text, nullable=False),
    Column("ref", Text, nullable=False),
    Column("draft_id", Text, unique=True),
    Column("text", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("ratings", _Json),
    Column("fields", _Json),
    Column("sentences", _Json),
    Column("approved", Boolean, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("urgent", Boolean, nullable=False, default=False),
    Column("kept_words", _Json),
    Column("offered", Integer, nullable=False, default=0),
    Column("author_id", Text, index=True),
    Column("import_id", Integer, ForeignKey("imports.id")),
    Column("created_at", Text, nullable=False),
    Column("reviewed_at", Text),
    Column("analysis", Text, nullable=False),
    Column("analysis_version", Text, nullable=False),
    Column("kind_inferred", Boolean, nullable=False, server_default=false()),
    # `tcbr.retain.facets` works these out. `grade` is the first field of choices, such as harm.
    Column("kind", Text),
    Column("ward", Text),
    Column("spot", Text),
    Column("happened", Text),
    Column("grade", Text),
    Column("alerting", Boolean, nullable=False, server_default=false()),
    Column("version", Integer, nullable=False, server_default="1"),
    Column("confidential", Boolean),
    Column("waiting", Boolean, nullable=False, server_default=false()),
    Column("outcome", Text),
    Column("lesson", Text),
    Column("closed_at", Text),
    Column("outcome_unread", Boolean, nullable=False, server_default=false()),
    Column("receipt", Text, index=True, unique=True),
    UniqueConstraint("casebase", "ref"),
    Index(
        "ix_cases_facets",
        "casebase",
        "kind",
        "kind_inferred",
        "ward",
        "happened",
        "grade",
        "confidential",
        "author_id",
    ),
    Index("ix_cases_queue", "waiting", "casebase", "urgent", "alerting", "created_at", "ward"),
    Index("ix_cases_closed", "casebase", "closed_at"),
    Index("ix_cases_version", "casebase", "analysis_version"),
    Index("ix_cases_import", "import_id", "casebase"),
)

follow_ups = Table(
    "follow_ups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("case_id", Integer, ForeignKey("cases.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("due", Text, nullable=False),
    Column("done_at", Text),
)

history = Table(
    "history",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("casebase", Text, nullable=False),
    Column("ref", Text, nullable=False, index=True),
    Column("event", Text, nullable=False),
    Column("by", Text, nullable=False),
    Column("at", Text, nullable=False),
    Column("before", _Json),
)

removals = Table(
    "removals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("removal", _Json, nullable=False),
)

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("casebase", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("created_at", Text, nullable=False),
    Column("undone_at", Text),
)

# `changes` and `epoch` drive the change log; `ref:NAME` is a case base's last issued number.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

# No `ref` means that many cases changed at once.
changes = Table(
    "changes",
    metadata,
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("casebase", Text, nullable=False),
    Column("ref", Text),
)

alerts = Table(
    "alerts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("payload", _Json, nullable=False),
    Column("attempts", Integer, nullable=False, default=0),
    Column("due_at", Text, nullable=False),
)

users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("place", Text, nullable=False),
    Column("created_at", Text, nullable=False),
)

# A person's wards and hotels, as they were typed. `type` is "ward" or "hotel".
scopes = Table(
    "scopes",
    metadata,
    Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
    Column("type", Text, primary_key=True),
    Column("name", Text, primary_key=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("created_at", Text, nullable=False),
    Column("revoked_at", Text),
)

links = Table(
    "links",
    metadata,
    Column("code", Text, primary_key=True),
    Column("place", Text, nullable=False, unique=True),
    Column("created_at", Text, nullable=False),
)

# `key` is `tcbr.text.hotel_names.hotel_key`.
hotels = Table(
    "hotels",
    metadata,
    Column("key", Text, primary_key=True),
    Column("signature", Text, nullable=False),
    Column("review_url", Text, nullable=False),
)

# A review and the case that replies to it.
answers = Table(
    "answers",
    metadata,
    Column("review_id", Integer, ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True),
    Column("reply_id", Integer, ForeignKey("cases.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("unread", Boolean, nullable=False),
)

# A guest's open request for a call or a refund. Nothing else stores her phone number or address.
requests = Table(
    "requests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", Text, ForeignKey("users.id"), nullable=False),
    Column("hotel_key", Text, nullable=False),
    Column("hotel", Text, nullable=False),
    Column("wants", _Json, nullable=False),
    Column("words", _Json, nullable=False),
    Column("contacts", _Json, nullable=False),
    Column("created_at", Text, nullable=False),
    UniqueConstraint("user_id", "hotel_key"),
)

conversations = Table(
    "conversations",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("state", _Json),
    Column("erase", Boolean, nullable=False, default=False),
)

# A turn with no `reply` was sent to Rasa and never answered.
turns = Table(
    "turns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", Text, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("reply", Text),
    Column("finished", Boolean, nullable=False, default=False),
    Column("erased", Boolean, nullable=False, default=False),
    Column("at", Text, nullable=False),
    UniqueConstraint("user_id", "message_id"),
)

# What answers a repeated message of an anonymous report. See `tcbr.gateway.receipts`.
receipts = Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("reply", Text, nullable=False),
    Column("day", Text, nullable=False),
)

# Messenger deliveries wait here between their acknowledgement and their answer.
inbox = Table(
    "inbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("delivery_id", Text, nullable=False),
    Column("payload", _Json),
    Column("at", Text, nullable=False),
    UniqueConstraint("channel", "delivery_id"),
)
