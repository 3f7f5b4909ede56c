"""The draft lines: their dominoes in rising order, and the kings on them."""
