# Makes src/bots/weights.inc. A library as well, for the tests.
add_library(nevasca_training STATIC learner.cpp self_play.cpp)
target_link_libraries(nevasca_training PUBLIC Nevasca::bots Nevasca::io)
target_compile_options(nevasca_training PRIVATE ${exact_float_options})

add_executable(nevasca-train train.cpp)
target_link_libraries(nevasca-train PRIVATE nevasca_training CLI11::CLI11 Threads::Threads)
target_compile_options(nevasca-train PRIVATE ${exact_float_options})
