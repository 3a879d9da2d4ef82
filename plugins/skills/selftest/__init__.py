"""`/em debug combat`: every bonus, tried at ten levels against dummies."""
