"""Play on screens. The players say who takes a trick; time and chance come in as arguments."""
