"""What a history is made of: versions that are only ever added, and what they come to."""
