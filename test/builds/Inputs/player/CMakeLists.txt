cmake_minimum_required(VERSION 4.4)
project(player CXX)
add_subdirectory(libraries)
add_subdirectory(programs)
