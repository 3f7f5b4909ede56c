"""What outlasts the app, and carrying on in memory when the disk fails."""
