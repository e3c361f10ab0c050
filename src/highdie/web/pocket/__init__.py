"""Makes the copy of a seat's sheets that can be read while the server is away."""
