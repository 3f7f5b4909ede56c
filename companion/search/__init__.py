"""Cuts kingdoms into real dominoes. The referee, the photo reader and the audit share it."""
