# The window's words for The Last Portal.
