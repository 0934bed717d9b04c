"""What players tell us on two anonymous slips: the items, their ballot box, and what may be shown."""
