# The tests of the computer players use the opponents too.
add_library(benchmark_opponents STATIC deals.cpp opponents.cpp)
target_include_directories(benchmark_opponents PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(benchmark_opponents PUBLIC Nevasca::bots)

add_executable(benchmark_engine main.cpp measures.cpp strength.cpp)
target_link_libraries(benchmark_engine PRIVATE benchmark_opponents Nevasca::io CLI11::CLI11)
