"""What to ask, and the tables' stories, with their sentences. No HTML."""
