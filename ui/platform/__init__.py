"""What a device supplies: the other side of the protocols in `ui.session.ports`."""
