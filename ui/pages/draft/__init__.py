"""Setting up a draft, and tracking it by hand or by camera."""
