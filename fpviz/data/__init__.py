"""Reading users' files and the examples."""
