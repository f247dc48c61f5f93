# A project of its own, which knows Nevasca only as an installed package.
cmake_minimum_required(VERSION 3.22)
project(Outside LANGUAGES CXX)

find_package(Nevasca 0.1 REQUIRED)

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Nevasca::bots Nevasca::rules)
