"""The referee: whether kingdoms could have been built by the rules and, if not, why."""
