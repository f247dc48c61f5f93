#include "support/catch_runner.hpp"

int main(int argc, char* argv[]) { return nevasca::test::runCatch(argc, argv); }
