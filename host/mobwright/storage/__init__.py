"""Stored data in SQL: a SQLite file, or MariaDB or MySQL for a network of servers."""

from mobwright.storage.database import Database
from mobwright.storage.errors import StorageError

__all__ = ["Database", "StorageError"]
