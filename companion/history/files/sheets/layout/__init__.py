"""Works out the blocks of a table, and what each of their columns holds."""
