"""Getting a kingdom in: from a photo, through its questions, or by hand."""
