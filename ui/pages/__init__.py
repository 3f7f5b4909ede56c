"""Every page and sheet, by feature. Each holds its state, its view and its actions."""
