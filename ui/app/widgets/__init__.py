"""The themed parts that screens are made of. Sizes are given in dp, and text sizes in sp."""
