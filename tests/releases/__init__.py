"""A database from each release, with what that release showed of it."""

KEPT_AT = "2027-01-04 12:00Z"
"""The daily games' time when a database is kept, and when it is opened again."""
