add_executable(kernelscope
    command_line.cpp
    class_flags.cpp
    commands.cpp
    flags.cpp
    homework_commands.cpp
    item_flags.cpp
    language.cpp
    main.cpp
    terminal_progress.cpp)
target_compile_definitions(kernelscope PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(kernelscope PRIVATE kernelscope_ui)
