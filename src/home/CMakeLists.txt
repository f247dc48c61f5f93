# What a household keeps on disk: settings, autosaves, card packs and the scoreboard.
add_library(nevasca_home STATIC
    autosave.cpp disk.cpp folders.cpp pack_shelf.cpp scoreboard.cpp settings.cpp shared_file.cpp
    slot.cpp)
add_library(Nevasca::home ALIAS nevasca_home)
target_link_libraries(nevasca_home PUBLIC Nevasca::io)
set_target_properties(nevasca_home PROPERTIES AUTOMOC ON)
