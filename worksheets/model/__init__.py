"""What an exercise and a worksheet are."""
