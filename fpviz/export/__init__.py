"""Files to take to class."""
