# Why the system refused something. `$english` is its own wording, or a library's, so only English shows it.

cause-not-found = it was not found
cause-no-folder = part of its path is no folder
cause-folder = it is a folder
cause-denied = access is denied
cause-read-only = the disk is read-only
cause-full = the disk is full
cause-too-large = the file is too large
cause-exists = that name is taken
cause-bad-name = its name is too long, or not allowed
cause-busy = it is busy
cause-no-memory = there is not enough memory
cause-timed-out = it took too long
cause-address-in-use = the address is in use
cause-foreign-address = this computer has no such address
cause-network-down = the network is down
cause-system = { $english }, system error { $code }
cause-unknown = { $english }
cause-bad-line = line { $number }, `{ $line }`: { $english }
