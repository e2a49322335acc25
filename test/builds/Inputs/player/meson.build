project('player', 'cpp')
net = static_library('net', 'net.cpp', cpp_args: '-DSLOTS=16')
codec = shared_library('codec', 'codec.cpp', cpp_args: '-DSLOTS=2', version: '1.2.0',
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'codec.lds')
executable('player', 'main.cpp', cpp_args: '-DSLOTS=4096', link_with: [net, codec])
executable('probe', 'probe.cpp', cpp_args: '-DSLOTS=1', link_with: net)
