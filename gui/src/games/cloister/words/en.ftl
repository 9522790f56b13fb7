# The window's words for Midnight Cloister.
