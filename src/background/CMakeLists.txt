# The one way to run work off the window's thread.
nevasca_library(background SOURCES job.cpp)
target_link_libraries(nevasca_background PUBLIC Qt6::Core)
