// Sources that choose the C library's features still share its headers, each
// with those that chose alike, and their own text finds the macro undefined.
// RUN: rm -rf %t && split-file %s %t && cd %t && %python write.py
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried
// CHECK: 6 of 8 units shared headers

//--- write.py
import json

openings = {
    "gnu": "#ifdef _GNU_SOURCE\n#error defined too early\n#endif\n#define _GNU_SOURCE\n",
    "wide": '#include "unguarded.h"\n',
    "plain": "",
    # The C library gives this macro another value, so it cannot come first.
    "posix": "#define _POSIX_C_SOURCE 1\n#define _DEFAULT_SOURCE\n",
}
commands = []
for kind, opening in openings.items():
    for number in range(2):
        name = f"{kind}{number}"
        with open(f"{name}.c", "w") as out:
            out.write(f"""{opening}#include <stdio.h>
#include <string.h>
int {name}(char *text) {{ return !fopen(text, "r") + !strerror_r(0, text, 1); }}
""")
        commands.append({"directory": ".", "file": f"{name}.c", "command": f"cc -c {name}.c"})
with open("compile_commands.json", "w") as out:
    json.dump(commands, out)
//--- unguarded.h
#if !defined(_FILE_OFFSET_BITS)
#define _FILE_OFFSET_BITS (32 + 32)
#endif
