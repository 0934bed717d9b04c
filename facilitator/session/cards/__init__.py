"""Paper score cards, read into a session."""
