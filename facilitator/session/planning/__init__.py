"""What was asked for, and the room and agenda that follow from it."""
