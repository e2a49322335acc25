noinst_LTLIBRARIES = libnet.la
libnet_la_SOURCES = net.cpp
libnet_la_CPPFLAGS = -DSLOTS=16
lib_LTLIBRARIES = libcodec.la
libcodec_la_SOURCES = codec.cpp
libcodec_la_CPPFLAGS = -DSLOTS=2
libcodec_la_LDFLAGS = -version-info 3:0:2 -Wl,--version-script=$(srcdir)/codec.lds
bin_PROGRAMS = player probe
player_SOURCES = main.cpp
player_CPPFLAGS = -DSLOTS=4096
player_LDADD = libnet.la libcodec.la
probe_SOURCES = probe.cpp
probe_CPPFLAGS = -DSLOTS=1
probe_LDADD = libnet.la
