"""The draft: who picks which domino, and when."""
