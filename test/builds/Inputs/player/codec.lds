{ global: codec*; local: *; };
