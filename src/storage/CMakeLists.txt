# What is stored on disk: settings, autosaves, card packs and the scoreboard.
nevasca_library(storage USES background io
    SOURCES autosaver.cpp disk.cpp folders.cpp autosaves.cpp names.cpp owned_file.cpp packs.cpp
        play_order.cpp challengers.cpp scoreboard.cpp settings.cpp shared_file.cpp)
set_target_properties(nevasca_storage PROPERTIES AUTOMOC ON)
