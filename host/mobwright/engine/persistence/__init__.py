"""Players' and the server's stored data, and the saves that carry it."""
