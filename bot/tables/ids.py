"""Random ids and dice seeds."""

import secrets

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """Eight characters that are hard to misread, for a table or a campaign."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def new_seed() -> str:
    return secrets.token_hex(32)
