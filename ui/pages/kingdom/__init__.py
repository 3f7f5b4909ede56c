"""One kingdom: shown, painted, or asked about."""
