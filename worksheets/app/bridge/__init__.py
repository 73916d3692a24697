"""What the page may ask of the core. It runs in the browser's worker, and touches no disk."""
