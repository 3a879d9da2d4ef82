"""A simulation as one web page. It needs the `report` extra."""
