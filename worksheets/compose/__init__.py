"""From a recipe to records, and from records to a document for pupils or for the key."""
