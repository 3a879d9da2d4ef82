"""What kills pay, and what items do."""
