# What is kept on disk: settings, autosaves, card packs and the scoreboard.
add_library(nevasca_storage STATIC
    autosaver.cpp disk.cpp folders.cpp kept_games.cpp names.cpp owned_file.cpp packs.cpp
    play_order.cpp scoreboard.cpp settings.cpp shared_file.cpp)
add_library(Nevasca::storage ALIAS nevasca_storage)
target_link_libraries(nevasca_storage PUBLIC Nevasca::io)
set_target_properties(nevasca_storage PROPERTIES AUTOMOC ON)
nevasca_optimise_lightly(nevasca_storage)
