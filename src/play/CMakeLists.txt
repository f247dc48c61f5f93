# The presentation logic of a game, with no widgets.
nevasca_library(play USES background bots io words
    SOURCES cabin_scene.cpp call_offers.cpp calls.cpp choreography.cpp computer.cpp exercise.cpp
        game_controller.cpp game_scenes.cpp hand_order.cpp highlight.cpp input_policy.cpp lesson.cpp
        lesson_script.cpp look.cpp offers.cpp playback.cpp privacy.cpp reactions.cpp scene.cpp
        situation.cpp stage.cpp)
set_target_properties(nevasca_play PROPERTIES AUTOMOC ON)
