"""What the buttons do, where that takes more than one part of the state."""
