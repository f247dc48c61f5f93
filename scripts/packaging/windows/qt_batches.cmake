# Compiles Qt's sources in batches, which reads its headers once for many. Qt does so itself from 6.5.
include_guard(GLOBAL)
if(NOT PROJECT_NAME MATCHES "^Qt(Base|Svg|Multimedia)$")
    return()
endif()

function(batch_target target)
    set(pixel_loops qblendfunctions qcompositionfunctions qdrawhelper qimage_conversions qimagescale
        qmemrotate qpixellayout)
    # Each has a macro or a private name that clashes with a neighbour's.
    set(alone
        qcborstreamreader qcborstreamwriter qcborvalue qcryptographichash qdebug qglobal qhash
        qlocale qlogging qmetaobjectbuilder qrandom qreadwritelock qresource qsimd qstringconverter
        qsystemerror qunicodetools qurlquery qxmlstream removed_api
        # GUI
        qimagereaderwriterhelpers qoutlinemapper qpaintengine_raster qpathsimplifier qpixmapcache
        qpkmhandler qplatformintegrationfactory qshortcut qwindowsfontengine qwindowsysteminterface
        # Widgets
        qaccessiblewidgets qapplication qmessagebox qplaintextedit qsidebar qtextbrowser
        # Network
        qabstractsocket qnativesocketengine qnativesocketengine_win qnetworkinterface
        qnetworkinterface_win
        # Others
        qplatformmediaintegration qteamcitylogger qvideowindow qwindowsaudiodevice
        qwindowspointerhandler
    )
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[^$]*\\.(cpp|cc)$")
    list(FILTER sources EXCLUDE REGEX "^${CMAKE_BINARY_DIR}/|_(s+e[0-9_]+|avx2)\\.cpp$")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set(count 0)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        cmake_path(GET source STEM name)
        math(EXPR batch "${count} / 14")
        math(EXPR count "${count} + 1")
        set(source_has SOURCE ${source} TARGET_DIRECTORY ${target} APPEND PROPERTY)
        if(name IN_LIST pixel_loops)
            set_property(${source_has} COMPILE_OPTIONS -O2)
        elseif(name MATCHES "^hb-subset") # slow to compile, and never linked
            set_property(${source_has} HEADER_FILE_ONLY ON)
        elseif(NOT name IN_LIST alone)
            set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP ${batch})
        endif()
    endforeach()
endfunction()

function(batch_folder folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        if(type MATCHES "^(STATIC|SHARED|MODULE)_LIBRARY$")
            batch_target(${target})
        endif()
    endforeach()
    get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(subfolder IN LISTS subfolders)
        batch_folder(${subfolder})
    endforeach()
endfunction()

cmake_language(DEFER CALL batch_folder ${CMAKE_SOURCE_DIR})
