# Makes src/bots/weights.inc. It is not installed.
add_executable(nevasca-train learner.cpp self_play.cpp train.cpp)
target_link_libraries(nevasca-train PRIVATE Nevasca::bots Nevasca::io CLI11::CLI11 Threads::Threads)
target_compile_options(nevasca-train PRIVATE ${exact_float_options})
