"""What an option, an exercise, a puzzle and a document are."""
