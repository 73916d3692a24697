"""What is kept of a printout: its records, its codes, and a recipe that prints it again."""
