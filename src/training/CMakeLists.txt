# Makes src/bots/weights.inc. It is not installed.
add_executable(nevasca-train self_play.cpp train.cpp)
target_link_libraries(nevasca-train PRIVATE Nevasca::bots Nevasca::io CLI11::CLI11)
