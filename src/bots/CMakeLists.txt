add_library(nevasca_bots STATIC
    balance.cpp coach.cpp passing.cpp ranking.cpp
    features.cpp network.cpp outcomes.cpp player.cpp review.cpp rules_of_thumb.cpp search.cpp
    simulation.cpp)
add_library(Nevasca::bots ALIAS nevasca_bots)
target_link_libraries(nevasca_bots PUBLIC Nevasca::rules PRIVATE Threads::Threads)
target_compile_options(nevasca_bots PRIVATE ${exact_float_options})
