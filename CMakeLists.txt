cmake_minimum_required(VERSION 3.21)
project(Kernelscope VERSION 0.1.0 DESCRIPTION "Watch kernel methods learn" LANGUAGES CXX)

option(KERNELSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(KERNELSCOPE_FUZZ "Link the fuzzers; needs clang with libFuzzer" OFF)
set(KERNELSCOPE_NUMERIC_OPTIONS "" CACHE STRING "Further compiler options for the core and its tests")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy CONFIG REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport)
find_package(Threads REQUIRED)
include(resources/packaging/find_qcustomplot.cmake)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)
find_path(MATIO_INCLUDE_DIR matio.h REQUIRED)
find_library(MATIO_LIBRARY matio REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

if(MSVC)
    add_compile_options(/utf-8 /W4)
else()
    # No fused multiply-add unless the code asks for it: a lesson's steps must be the same on every processor.
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                        -Wno-missing-field-initializers $<$<BOOL:${KERNELSCOPE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # g++ 12 reports it falsely for "text" + std::string
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage) # it takes the included source files for headers
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(resources/packaging/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
