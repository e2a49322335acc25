// A thread-local variable is set up on first use, through one function for both modules.
// RUN: %{unpack} && sh -e build && %{exits} 1 ./app
// RUN: %{check} build | grep "warning: 'Ticket' may be constructed twice"
//--- ticket.cpp
int draw();
thread_local int Ticket = draw();
//--- ui.cpp
extern thread_local int Ticket;
int show() { return Ticket; }
//--- main.cpp
extern thread_local int Ticket;
int show();
int draw() { static int Drawn; return ++Drawn; }
int main() { return show(), Ticket; }
//--- build
c++ -fPIC -c ticket.cpp -o ticket.o
c++ -fPIC -c ui.cpp -o ui.o
c++ -c main.cpp -o main.o
c++ -shared ui.o ticket.o -o libui.so
c++ main.o ticket.o -L. -lui -Wl,-rpath,. -o app
