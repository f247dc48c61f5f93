# Qt's bridge to screen readers, as a plug-in. `src` is that folder of Qt Base with
# as-a-plugin.patch applied, and `atspi` holds at-spi2-core's atspi-constants.h.
cmake_minimum_required(VERSION 3.22)
project(atspi CXX)
set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6 6.10 REQUIRED DBus Gui GuiPrivate)
qt_standard_project_setup()

set(bridge src/gui/accessible/linux)
file(GLOB files ${bridge}/*.cpp ${bridge}/*.h)
foreach(name Cache DeviceEventController)
    string(TOLOWER ${name}_adaptor file)
    qt_add_dbus_adaptor(files ${bridge}/dbusxml/${name}.xml qspi_struct_marshallers_p.h "" ${file})
endforeach()
foreach(name Bus Socket org.freedesktop.DBus.Properties)
    string(REGEX REPLACE ".*\\." "" file ${name}_interface)
    string(TOLOWER ${file} file)
    set_source_files_properties(${bridge}/dbusxml/${name}.xml PROPERTIES
        INCLUDE qspi_struct_marshallers_p.h NO_NAMESPACE ON)
    qt_add_dbus_interface(files ${bridge}/dbusxml/${name}.xml ${file})
endforeach()

add_library(qatspi MODULE ${files})
target_include_directories(qatspi PRIVATE . ${bridge} ${PROJECT_BINARY_DIR})
target_link_libraries(qatspi PRIVATE Qt6::DBus Qt6::GuiPrivate)
