"""Takes out the usual sentences that the browser edition 0.2.0 copied into its tasks."""
