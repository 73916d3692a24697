"""Sets a whole sheet as one page that fills its paper."""
