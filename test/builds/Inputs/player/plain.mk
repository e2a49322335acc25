all: player probe
net.o: CPPFLAGS = -DSLOTS=16
main.o: CPPFLAGS = -DSLOTS=4096
libnet.a: net.o
	rm -f $@ && $(AR) cr $@ $^ && ranlib $@
libcodec.so: codec.cpp
	$(CXX) -DSLOTS=2 -fPIC -shared $< -Wl,--version-script,codec.lds -o $@.1.2.0
	ln -sf $@.1.2.0 $@
player: main.o libnet.a libcodec.so
	$(CXX) main.o -L. -lnet -lcodec -o $@
probe: probe.cpp libnet.a
	$(CXX) -DSLOTS=1 $^ -o $@
