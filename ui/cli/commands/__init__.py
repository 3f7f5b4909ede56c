"""The commands and their options. Each returns its exit status."""
