# What is kept on disk: settings, autosaves, card packs and the scoreboard.
add_library(nevasca_storage STATIC
    autosave.cpp autosave_files.cpp disk.cpp folders.cpp kept_games.cpp names.cpp packs.cpp
    play_order.cpp scoreboard.cpp settings.cpp shared_file.cpp)
add_library(Nevasca::storage ALIAS nevasca_storage)
find_package(Threads REQUIRED)
target_link_libraries(nevasca_storage PUBLIC Nevasca::io Threads::Threads)
set_target_properties(nevasca_storage PROPERTIES AUTOMOC ON)
nevasca_optimise_lightly(nevasca_storage)
