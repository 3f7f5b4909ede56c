"""What a screen is made of, as plain values. A renderer draws them."""
