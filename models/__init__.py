"""The trained networks, as data. `README.md` here is their model card."""
