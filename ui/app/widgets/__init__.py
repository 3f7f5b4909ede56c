"""The widgets that draw the nodes of `ui.view`. Their sizes are in pixels."""
