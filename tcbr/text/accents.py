"""Text as it is compared, whether or not its writer typed the accents."""

import unicodedata


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
