"""What several interfaces show alike: words, sums, pictures, colours and exports."""
