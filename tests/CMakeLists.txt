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
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_definitions(test_support PUBLIC KERNELSCOPE_SANITIZED)
endif()
target_link_libraries(test_support PUBLIC kernelscope_io Qt6::Test)

# The fuzzers' entry points are compiled in every build, so that they cannot rot.
add_library(fuzz_laws STATIC fuzz/answer_laws.cpp fuzz/laws.cpp)
target_link_libraries(fuzz_laws PUBLIC kernelscope_io)
foreach(parser answer expression formula item lesson scene table)
    if(KERNELSCOPE_FUZZ)
        add_executable(${parser}_fuzzer fuzz/${parser}_fuzzer.cpp)
        target_link_options(${parser}_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${parser}_fuzzer OBJECT fuzz/${parser}_fuzzer.cpp)
    endif()
    target_link_libraries(${parser}_fuzzer PRIVATE fuzz_laws)
endforeach()
add_library(lesson_laws STATIC fuzz/lesson_laws.cpp)
target_link_libraries(lesson_laws PUBLIC kernelscope_ui)
target_link_libraries(lesson_fuzzer PRIVATE lesson_laws)

add_executable(core_tests
    core/analysis/analysis_test.cpp
    core/analysis/hand_solution_test.cpp
    core/analysis/leave_one_out_test.cpp
    core/analysis/theory_test.cpp
    core/base/parallel_test.cpp
    core/data/table_test.cpp
    core/geometry/contour_test.cpp
    core/homework/exercises_test.cpp
    core/homework/marking_test.cpp
    core/homework/paper_solutions.cpp
    core/homework/roster_test.cpp
    core/io/binary_tables_test.cpp
    core/io/cases_test.cpp
    core/io/files_test.cpp
    core/io/homework_files_test.cpp
    core/io/item_files_test.cpp
    core/layers_test.cpp
    core/kernels/item_kernel_test.cpp
    core/kernels/kernel_test.cpp
    core/learners/baselines_test.cpp
    core/learners/book_rules_test.cpp
    core/learners/correlation_test.cpp
    core/learners/family_test.cpp
    core/learners/items_test.cpp
    core/learners/network_test.cpp
    core/learners/perceptron_test.cpp
    core/learners/svm_laws_test.cpp
    core/learners/svm_test.cpp
    core/learners/unscaled_test.cpp
    core/lesson/latex_test.cpp
    core/lesson/lesson_text_test.cpp
    core/linalg/lanczos_test.cpp
    core/text/text_test.cpp
    core/training/vote_test.cpp)
target_sources(core_tests PRIVATE support/console_main.cpp)
target_link_libraries(core_tests PRIVATE test_support reference_svm fuzz_laws Eigen3::Eigen hwy::hwy)
target_precompile_headers(core_tests PRIVATE <QTest> <algorithm>)
target_compile_options(core_tests PRIVATE ${KERNELSCOPE_NUMERIC_OPTIONS})
add_test(NAME core COMMAND core_tests)

add_library(window_support STATIC support/user.cpp support/window_main.cpp)
target_compile_definitions(window_support PUBLIC QTEST_QPA_MOUSE_HANDLING)
target_link_libraries(window_support PUBLIC test_support kernelscope_ui)

add_executable(ui_tests
    ui/export/figure_test.cpp
    ui/export/import_export_test.cpp
    ui/homework/lecturer_test.cpp
    ui/homework/paper_test.cpp
    ui/homework/practice_test.cpp
    ui/lesson/authoring_test.cpp
    ui/lesson/course_mathematics_test.cpp
    ui/lesson/course_test.cpp
    ui/lesson/slide_laws_test.cpp
    ui/lesson/slide_parts_test.cpp
    ui/panels/panels_test.cpp
    ui/panes/compare_test.cpp
    ui/presenter/ink_test.cpp
    ui/presenter/presenter_test.cpp
    ui/views/canvas_marks_test.cpp
    ui/views/canvas_test.cpp
    ui/views/family_window_test.cpp
    ui/views/hall_views_test.cpp
    ui/views/items_window_test.cpp
    ui/views/network_window_test.cpp
    ui/views/theory_views_test.cpp
    ui/views/views_test.cpp
    ui/window/calculation_test.cpp
    ui/window/file_actions_test.cpp
    ui/window/keyboard_test.cpp
    ui/window/lecture_test.cpp
    ui/window/menus_test.cpp
    ui/window/tables_test.cpp
    ui/window/theme_test.cpp)
target_sources(ui_tests PRIVATE support/text_laws.cpp)
target_link_libraries(ui_tests PRIVATE window_support lesson_laws)
target_compile_definitions(ui_tests PRIVATE PROGRAM_PATH="$<TARGET_FILE:kernelscope_console>")
add_dependencies(ui_tests kernelscope_console)
target_precompile_headers(ui_tests PRIVATE <QApplication> <QMainWindow> <QMessageBox> <QPainter> <QTest> <QThreadPool> <QUndoStack>)
add_test(NAME ui COMMAND ui_tests)

# It adds a row to the catalog of learners, so it is a program of its own.
add_executable(toy_tests toy/toy_learner_test.cpp)
target_link_libraries(toy_tests PRIVATE window_support)
add_test(NAME toy COMMAND toy_tests)

# A program of its own too, so that the thread sanitizer's build stays small.
add_executable(job_tests jobs/jobs_test.cpp)
target_link_libraries(job_tests PRIVATE window_support)
add_test(NAME jobs COMMAND job_tests)

add_executable(monkey_tests monkey/monkey.cpp monkey/monkey_test.cpp)
target_link_libraries(monkey_tests PRIVATE window_support)
add_test(NAME monkey COMMAND monkey_tests)

# Screens and keyboard layouts can be faked only through Qt's private headers.
find_path(QPA_INCLUDE_DIR qpa/qplatformnativeinterface.h HINTS ${Qt6Gui_PRIVATE_INCLUDE_DIRS})
if(QPA_INCLUDE_DIR)
    add_executable(hall_tests ui/presenter/clicker_test.cpp ui/presenter/screens_test.cpp)
    target_include_directories(hall_tests SYSTEM PRIVATE ${QPA_INCLUDE_DIR})
    target_link_libraries(hall_tests PRIVATE window_support)
    if(UNIX AND NOT APPLE AND TARGET Qt6::DBus)
        target_sources(hall_tests PRIVATE ui/presenter/screen_saver_test.cpp)
        target_link_libraries(hall_tests PRIVATE Qt6::DBus)
    endif()
    add_test(NAME hall COMMAND hall_tests)
endif()

add_library(stated_limits STATIC support/stated_limits.cpp)
target_link_libraries(stated_limits PRIVATE test_support)

add_executable(cli_tests
    app/command_line_test.cpp
    app/export_test.cpp
    app/handout_test.cpp
    app/homework_command_test.cpp
    app/inputs_test.cpp
    app/items_command_test.cpp
    app/limits_test.cpp
    app/paper_test.cpp
    app/reference_test.cpp
    app/script_test.cpp
    support/program.cpp)
target_sources(cli_tests PRIVATE support/console_main.cpp)
target_link_libraries(cli_tests PRIVATE test_support stated_limits Qt6::Gui)
target_compile_definitions(cli_tests PRIVATE PROGRAM_PATH="$<TARGET_FILE:kernelscope_console>")
add_dependencies(cli_tests kernelscope_console)
add_test(NAME cli COMMAND cli_tests)

if(APPLE)
    set(installed Kernelscope.app/Contents/MacOS/Kernelscope)
elseif(WIN32)
    set(installed kernelscope.com)
else()
    set(installed bin/kernelscope)
endif()
add_test(NAME install COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
         -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS} -DPROGRAM=${installed}
         -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)

# The example is also built here, for the compiler's warnings and for clang-tidy.
add_library(library_example OBJECT ${PROJECT_SOURCE_DIR}/docs/library-example/xor.cpp)
configure_file(${PROJECT_SOURCE_DIR}/core/kernelscope.h installed/kernelscope.h COPYONLY)
target_include_directories(library_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/installed)

# It measures memory with glibc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(kernelscope_bench
        bench/family.cpp
        bench/frames.cpp
        bench/homework.cpp
        bench/items.cpp
        bench/limits.cpp
        bench/main.cpp
        bench/measure.cpp
        bench/network.cpp
        bench/reading.cpp
        bench/slides.cpp
        bench/training.cpp
        bench/workbooks.cpp)
    set_target_properties(kernelscope_bench PROPERTIES AUTOMOC OFF)
    target_include_directories(kernelscope_bench SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
    target_link_libraries(kernelscope_bench PRIVATE kernelscope_ui reference_svm stated_limits ${ZIP_LIBRARY})
    target_compile_definitions(kernelscope_bench PRIVATE PROGRAM_PATH="$<TARGET_FILE:kernelscope_console>")
    add_dependencies(kernelscope_bench kernelscope_console)
endif()

# The tests' own code needs little speed, and Eigen's solvers take twice as long to compile at -O3.
if(NOT MSVC)
    foreach(tests core_tests ui_tests cli_tests toy_tests job_tests monkey_tests stated_limits window_support)
        target_compile_options(${tests} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
endif()
