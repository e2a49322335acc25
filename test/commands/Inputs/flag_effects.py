"""Has real compilers evaluate some facts under each flag, and odrscan assert the same."""

import json
import platform
import re
import subprocess
from pathlib import Path

PRELUDE = """
enum Small { One };
struct Padded { char C; long L; };
"""
MACROS = """__OPTIMIZE__ __OPTIMIZE_SIZE__ __PIC__ __PIE__ __STRICT_ANSI__ _REENTRANT __AVX2__
__SANITIZE_ADDRESS__ __SANITIZE_THREAD__ __FAST_MATH__ __EXCEPTIONS __GXX_RTTI
__cplusplus __STDC_VERSION__ __STDC_HOSTED__ __cpp_sized_deallocation
_GNU_SOURCE _GLIBCXX_ASSERTIONS __cpp_constexpr_in_decltype __cpp_deleted_function
__cpp_impl_coroutine __cpp_impl_destroying_delete __cpp_modules __cpp_named_character_escapes
__cpp_pack_indexing __cpp_placeholder_variables __cpp_static_assert __cpp_static_call_operator
__cpp_structured_bindings __cpp_template_template_args __cpp_trivial_relocatability
__cpp_variadic_friend""".split()
FACTS = ["sizeof(enum Small)", "sizeof(struct Padded)", "(char)-1 < 0", "sizeof(L'a')",
         "sizeof(1.0)", "sizeof(void *)", "_FORTIFY_SOURCE > 1", "__SSP_STRONG__ > 0", *MACROS]
COMMANDS = [
    "cc", "c++", "clang-22", "clang++-22", "gcc -std=c99", "gcc -ansi",
    "gcc -ffreestanding", "gcc -x c++", "g++ -std=c++11", "g++ -std=gnu++20", "g++ -O2 -fPIC",
    "g++ -Os -fno-pie", "g++ -O2 -ffast-math", "g++ -fshort-enums", "g++ -fpack-struct",
    "g++ -fpack-struct=2", "g++ -funsigned-char", "g++ -fsigned-char", "g++ -fshort-wchar",
    "g++ -fsingle-precision-constant", "g++ -fno-exceptions -fno-rtti", "g++ -pthread",
    "g++ -fsanitize=address", "g++ -fsanitize=thread", "g++ -std=c++98", "g++ -std=c++14",
    "g++ -std=c++17", "g++ -std=c++23", "g++ -std=c++26", "g++ -std=c++17 -fcoroutines",
    "g++ -fmodules", "g++ -fno-coroutines", "g++ -fhardened", "gcc -O2 -fhardened",
    "g++ -O2 -fhardened -U_GLIBCXX_ASSERTIONS -D_FORTIFY_SOURCE=1 -fno-stack-protector -fPIC",
]
if platform.machine() == "x86_64":
    COMMANDS += ["g++ -mavx2", "g++ -march=haswell", "gcc -m32"]


def source(lines):
    """A text in which each macro that is not defined counts as 0."""
    defaults = "".join(f"#ifndef {name}\n#define {name} 0\n#endif\n"
                       for name in [*MACROS, "_FORTIFY_SOURCE", "__SSP_STRONG__"])
    return defaults + PRELUDE + "\n".join(lines) + "\n"


def evaluate(command):
    """The value of each fact, read from the size of an array in the assembly."""
    Path("ask.c").write_text(
        source(f"char fact{at}[({fact}) + 1] = {{1}};" for at, fact in enumerate(FACTS)))
    assembly = subprocess.check_output([*command.split(), "-w", "-S", "-o-", "ask.c"], text=True)
    sizes = dict(re.findall(r"\.size\s+fact(\d+), (\d+)", assembly))
    return [int(sizes[str(at)]) - 1 for at in range(len(FACTS))]


def main():
    entries = []
    for index, command in enumerate(COMMANDS):
        name = f"unit{index}.c"
        Path(name).write_text(source(
            f"typedef char Fact{at}[({fact}) == {value} ? 1 : -1];"
            for at, (fact, value) in enumerate(zip(FACTS, evaluate(command)))))
        entries.append({"directory": ".", "file": name, "command": f"{command} -c {name}"})
    Path("compile_commands.json").write_text(json.dumps(entries))
    dump = subprocess.run(["odrscan", "dump"], capture_output=True, text=True).stdout
    states = re.findall(r"^unit \S+ \S+ (.*)", dump, re.MULTILINE)
    assert states == ["parsed"] * len(COMMANDS), states


main()
