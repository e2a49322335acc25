// The build defines the symbol, but the link does not get at it.
// RUN: %{unpack} && sh -e libraries
// DEFINE: %{fails} = > link && not sh -e link && %{exits} 1 %{check} libraries link | grep
// DEFINE: %{links} = > link && sh -e link && %{check} libraries link | grep 'no findings'
// RUN: echo 'cc libcrc.a main.o -o app' %{fails} 'help: move libcrc.a after its users'
// RUN: echo 'cc -fuse-ld=lld libcrc.a main.o -o app' %{links}
// RUN: echo 'cc -Wl,--start-group libcrc.a main.o -Wl,--end-group -o app' %{links}
// RUN: echo 'cc -Wl,--as-needed libcrc.so main.o -o app' %{fails} 'as-needed drops it'
// RUN: echo 'cc main.o -Wl,--no-as-needed libzip.so -Wl,-rpath,. -o app' %{fails} 'only another library links that'
// RUN: echo 'cc main.o libprivate.so -o app' %{fails} 'its link does not export it'
// RUN: echo 'cc zip.o libcrc.a -o app' %{fails} "'main' is not defined"

// A library may leave a symbol open, until an executable's link takes it in.
// RUN: echo 'cc -shared zip.o -Wl,-z,defs -o libstrict.so' %{fails} "'crc' is not defined"
// RUN: echo 'cc user.o libopen.so -o app' %{fails} 'note: libopen.so needs it'
// RUN: echo 'cc user.o libopen.so libcrc.a -o app' %{links}
// RUN: echo 'cc user.o libopen.so -Wl,--allow-shlib-undefined -o app' %{links}

// The command can rename a reference or define the symbol.
// RUN: echo 'cc main.o libcrc.a -Wl,--wrap=crc -o app' %{fails} "'__wrap_crc' is not defined"
// RUN: echo 'cc main.o wrap.o libcrc.a -Wl,--wrap=crc -o app' %{links}
// RUN: echo 'cc main.o -Wl,--defsym=crc=main -o app' %{links}
// RUN: printf 'cc -r main.o crc.o -o both.o\ncc both.o -o app\n' %{links}
//--- crc.c
int crc(void) { return 0; }
//--- zip.c
int crc(void);
int zip(void) { return crc(); }
//--- wrap.c
extern char etext[];
int __real_crc(void);
int __wrap_crc(void) { return __real_crc() + etext[0]; }
//--- main.c
int crc(void);
int main(void) { return crc(); }
//--- user.c
int zip(void);
int main(void) { return zip(); }
//--- private.map
{ local: *; };
//--- libraries
cc -fPIC -c crc.c -o crc.o
cc -fPIC -c zip.c -o zip.o
cc -fPIC -c wrap.c -o wrap.o
cc -c main.c -o main.o
cc -c user.c -o user.o
ar rcs libcrc.a crc.o
cc -shared crc.o -o libcrc.so
cc -shared crc.o -Wl,--version-script,private.map -o libprivate.so
cc -shared zip.o libcrc.so -o libzip.so
cc -shared zip.o -o libopen.so
