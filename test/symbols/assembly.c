// Assembly at file scope defines symbols that no declaration does.
// RUN: %{agrees}
__asm__(".globl entry, wanted\n"
        ".weak fallback; .hidden entry\n"
        "entry: nop # .globl commented\n"
        "fallback:\n"
        "local_label: nop\n"
        ".comm shared_block, 8, 8\n");
__asm__(".globl second_name\n.set second_name, entry");

void entry(void), local_label(void);
void calls(void) {
  entry();
  local_label();
}
