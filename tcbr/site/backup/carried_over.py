"""What outlasts a restore, as SQL that SQLite and PostgreSQL both run in the restore's transaction.

Someone may have written down a reference issued after the backup, so it must never name another case.
A token revoked after the backup must not work again.
"""

REMEMBER = (
    "CREATE TEMP TABLE kept_counters AS SELECT name, value FROM counters WHERE name <> 'epoch'",
    "CREATE TEMP TABLE kept_tokens AS SELECT digest, revoked_at FROM tokens WHERE revoked_at IS NOT NULL",
)

REAPPLY = (
    "INSERT INTO counters (name, value) SELECT name, value FROM kept_counters WHERE true "
    "ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE excluded.value > counters.value",
    "UPDATE tokens SET revoked_at = (SELECT revoked_at FROM kept_tokens WHERE digest = tokens.digest) "
    "WHERE digest IN (SELECT digest FROM kept_tokens)",
)
