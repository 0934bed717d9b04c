"""What to ask, and the tables' stories. Data only, no HTML."""
