# Two components: the core library for find_package(Kernelscope), and the program in the form that its system expects.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/Kernelscope)
install(TARGETS kernelscope_core EXPORT KernelscopeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/core/kernelscope.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT KernelscopeTargets NAMESPACE Kernelscope:: DESTINATION ${cmake_files})
write_basic_package_version_file(${PROJECT_BINARY_DIR}/KernelscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/KernelscopeConfig.cmake ${PROJECT_BINARY_DIR}/KernelscopeConfigVersion.cmake
        DESTINATION ${cmake_files})

function(install_manual folder)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${folder})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${folder} PATTERN screenshots EXCLUDE)
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
if(WIN32)
    include(${packaging}/windows/install.cmake)
elseif(APPLE)
    include(${packaging}/macos/install.cmake)
else()
    include(${packaging}/linux.cmake)
endif()
