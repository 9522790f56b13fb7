# The window's words for Murder at the Manor.
