"""What pages of several features need: waiting, typing and files."""
