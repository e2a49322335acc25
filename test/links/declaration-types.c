// C symbols carry no type. An open array bound or parameter list fits any.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: main.c:1:14: error: 'names' is declared with incompatible types in program 'app' [declaration-mismatch]
// CHECK-NEXT: definition: table.c | declaration: main.c
// CHECK: char[4] | char *
// CHECK: 1 error in 2 units
// RUN: sed -i 's/\*names/names[]/' main.c && %{check} build | grep 'no findings'
//--- table.c
char names[4];
int sizes[2];
int count(int Kind) { return Kind; }
//--- main.c
extern char *names;
extern int sizes[];
int count();
int main(void) { return names[0] + sizes[0] + count(1); }
//--- build
cc -std=c11 -c table.c -o table.o
cc -std=c11 -c main.c -o main.o
cc main.o table.o -o app
