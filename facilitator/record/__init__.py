"""The session record: an append-only event log in SQLite."""
