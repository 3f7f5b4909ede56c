"""From pixels to blocks of classified squares, before the rules have a say."""
