"""The player that steps in the browser, and the data that it is handed."""
