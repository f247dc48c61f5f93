add_executable(benchmark_hints main.cpp)
target_link_libraries(benchmark_hints PRIVATE hint_claims Nevasca::words CLI11::CLI11)
