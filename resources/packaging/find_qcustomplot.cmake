# Defines the target qcustomplot. Every system ships the library in its own way, or not at all.
set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A folder with qcustomplot.cpp and qcustomplot.h, to build it from there")

if(QCUSTOMPLOT_SOURCE_DIR)
    add_library(qcustomplot STATIC ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    return()
endif()

add_library(qcustomplot INTERFACE IMPORTED)
target_compile_definitions(qcustomplot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
find_package(QCustomPlotQt6 CONFIG QUIET)
find_package(unofficial-qcustomplot CONFIG QUIET)
if(TARGET QCustomPlotQt6::QCustomPlotQt6) # Debian and Ubuntu
    target_link_libraries(qcustomplot INTERFACE QCustomPlotQt6::QCustomPlotQt6)
elseif(TARGET unofficial::qcustomplot::qcustomplot) # vcpkg
    target_link_libraries(qcustomplot INTERFACE unofficial::qcustomplot::qcustomplot)
else() # Fedora
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(QCUSTOMPLOT REQUIRED IMPORTED_TARGET qcustomplot-qt6)
    target_link_libraries(qcustomplot INTERFACE PkgConfig::QCUSTOMPLOT)
endif()
