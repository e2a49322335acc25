# For cmake-lint. Variables are named as in the C++ sources.
format:
  line_width: 100
lint:
  argument_var_pattern: &name "[A-Z][A-Za-z0-9_]*"
  local_var_pattern: *name
  public_var_pattern: *name
  # A comment on each function and target, and a certain indentation of continued lines.
  disabled_codes: [C0111, C0113, C0307]
