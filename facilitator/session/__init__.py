"""A session as values: its plan, its room, its events and their replay. Pure: no file, no clock."""
