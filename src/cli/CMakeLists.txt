# A library as well, so that tests and fuzzers reach the subcommands without a process.
add_library(nevasca_commands STATIC
    balance.cpp check.cpp event_report.cpp server.cpp simulate.cpp state_report.cpp suggest.cpp)
target_link_libraries(nevasca_commands PUBLIC Nevasca::bots Nevasca::io)
nevasca_optimise_lightly(nevasca_commands)
nevasca_use_precompiled(nevasca_commands source_headers)

add_executable(nevasca-cli main.cpp options.cpp)
target_link_libraries(nevasca-cli PRIVATE nevasca_commands CLI11::CLI11)
target_compile_definitions(nevasca-cli PRIVATE NEVASCA_VERSION="${PROJECT_VERSION}")
# It only reads the options, and CLI11 is slow to optimise.
target_compile_options(nevasca-cli PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
