"""The browser edition: its page, the bridge from the page to the core, and the bundler."""
