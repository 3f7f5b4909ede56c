"""A function for each page and sheet. It gets the state that it needs, and returns a view tree."""
