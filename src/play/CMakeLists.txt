# A game as people meet it, with no widgets.
nevasca_library(play USES background io words
    SOURCES cabin_scene.cpp choreography.cpp computer.cpp game_controller.cpp game_scenes.cpp
        hand_order.cpp input_guard.cpp lesson.cpp offers.cpp privacy.cpp reactions.cpp scene.cpp
        situation.cpp stage.cpp)
set_target_properties(nevasca_play PROPERTIES AUTOMOC ON)
