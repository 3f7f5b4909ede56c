"""The history as files: backups, JSON, CSV and BG Stats. Their names are a contract."""
