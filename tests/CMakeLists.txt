find_package(Qt6 REQUIRED COMPONENTS Test)
find_path(LIBSVM_INCLUDE_DIR svm.h PATH_SUFFIXES libsvm REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)
set(CMAKE_AUTOMOC ON)

# LIBSVM is the independent answer, for tests and the benchmark only.
add_library(reference_svm STATIC support/reference_svm.cpp)
target_include_directories(reference_svm SYSTEM PRIVATE ${LIBSVM_INCLUDE_DIR})
target_link_libraries(reference_svm PUBLIC kernelscope_core PRIVATE ${LIBSVM_LIBRARY})

add_library(test_support STATIC support/suite.cpp support/scenes.cpp)
target_compile_definitions(test_support PUBLIC TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC kernelscope_io Qt6::Test)

add_executable(core_tests
    core/cases_test.cpp
    core/contour_test.cpp
    core/files_test.cpp
    core/kernel_test.cpp
    core/main.cpp
    core/perceptron_test.cpp
    core/svm_laws_test.cpp
    core/svm_test.cpp
    core/text_test.cpp)
target_link_libraries(core_tests PRIVATE test_support reference_svm Eigen3::Eigen hwy::hwy)
target_precompile_headers(core_tests PRIVATE <QTest> <algorithm>)
add_test(NAME core COMMAND core_tests)
