"""The built-in languages, the reader of a host's own list, and the filter for typed text."""
