cmake_minimum_required(VERSION 3.25)
project(player CXX)
add_subdirectory(libraries)
add_subdirectory(programs)
