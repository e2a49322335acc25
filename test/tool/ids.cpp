// One entity can be at fault in two programs in different ways. Each finding
// then has an ID of its own.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %{exits} 1 odrscan check --format json | grep '"id"' | sort -u | count 2

//--- main.cpp
inline int limit() { return LIMIT; }
int main() { return limit(); }
//--- part.cpp
inline int limit() { return LIMIT; }
int part() { return limit(); }
//--- compile_commands.json
[{"directory": ".", "file": "main.cpp", "command": "c++ -DLIMIT=1 -c main.cpp -o main1.o"},
 {"directory": ".", "file": "part.cpp", "command": "c++ -DLIMIT=2 -c part.cpp -o part2.o"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -DLIMIT=3 -c main.cpp -o main3.o"},
 {"directory": ".", "file": "part.cpp", "command": "c++ -DLIMIT=4 -c part.cpp -o part4.o"}]
//--- link_commands.json
[{"directory": ".", "output": "one", "command": "c++ main1.o part2.o -o one"},
 {"directory": ".", "output": "two", "command": "c++ main3.o part4.o -o two"}]
