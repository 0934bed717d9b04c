"""The slips on players' phones."""
