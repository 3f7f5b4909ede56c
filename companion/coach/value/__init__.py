"""What an unfinished kingdom can be expected to score."""
