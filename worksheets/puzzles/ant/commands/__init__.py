"""Each file here is one command, and exports it as `COMMAND`."""
