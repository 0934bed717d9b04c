"""The figures of a session and their sentences, for a reader who was not there. No HTML."""
