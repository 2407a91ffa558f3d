"""Delivering queued alerts to the site's webhook, until each is accepted."""

import hashlib
import hmac
import json
import logging
from datetime import UTC, datetime, timedelta

import httpx
from sqlalchemy import delete, select, update

from tcbr.retain.schema import alerts, timestamp
from tcbr.site.installation import Site

LONGEST_WAIT = 3600
logger = logging.getLogger(__name__)


def deliver_alerts(site: Site) -> None:
    if site.settings.webhook_url is None:
        return
    with site.engine.connect() as connection:
        due = connection.execute(
            select(alerts).where(alerts.c.due_at <= timestamp()).order_by(alerts.c.due_at)
        ).all()
    for alert in due:
        wait = _post(site, {"id": alert.id, **alert.payload})
        with site.engine.begin() as connection:
            if wait is None:
                connection.execute(delete(alerts).where(alerts.c.id == alert.id))
                continue
            delay = timedelta(seconds=min(LONGEST_WAIT, max(wait, 2 ** min(alert.attempts, 12))))
            retry = {"attempts": alert.attempts + 1, "due_at": timestamp(datetime.now(UTC) + delay)}
            connection.execute(update(alerts).where(alerts.c.id == alert.id).values(retry))


def _post(site: Site, payload: dict[str, object]) -> int | None:
    """None if accepted, or else the seconds that the receiver asked us to wait."""
    body = json.dumps(payload).encode()
    headers = {"Content-Type": "application/json"}
    if secret := site.settings.webhook_secret:
        headers["X-Tcbr-Signature"] = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    try:
        response = httpx.post(str(site.settings.webhook_url), content=body, headers=headers, timeout=10)
    except httpx.HTTPError as error:
        logger.warning("The webhook did not take the alert for %s: %s", payload["ref"], type(error).__name__)
        return 0
    if response.is_success:
        return None
    logger.warning("The webhook answered %s to the alert for %s", response.status_code, payload["ref"])
    wait = response.headers.get("Retry-After", "")
    return int(wait) if wait.isdecimal() else 0
