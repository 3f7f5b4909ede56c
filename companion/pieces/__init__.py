"""What lies on the table, whatever the box: squares, dominoes, tokens and kingdoms."""
