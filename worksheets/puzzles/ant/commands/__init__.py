"""One file a command. Each exports its `COMMAND`."""
