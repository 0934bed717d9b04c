"""The events of a session, and the state that is their replay."""
