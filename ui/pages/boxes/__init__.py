"""Teaching the app a box, and the boxes that it has been taught."""
