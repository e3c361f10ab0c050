"""Working with plain data and typed values: paths, parsing, differences and limits on size."""
