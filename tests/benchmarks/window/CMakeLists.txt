add_executable(benchmark_window main.cpp photos.cpp effort.cpp lists.cpp)
target_link_libraries(benchmark_window PRIVATE window_driver)
target_compile_options(benchmark_window PRIVATE ${unoptimised})
