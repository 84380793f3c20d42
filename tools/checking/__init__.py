"""What the checks on the whole pool share."""
