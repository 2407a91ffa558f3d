"""Takes the details that identify a person out of staff text."""

from tcbr.safety.identifiers.redaction import Redaction, Removal, redact

__all__ = ["Redaction", "Removal", "redact"]
