# join_sources(TARGET UNIT PATTERN [LEVEL])
#
# In a unity build, the target's files that match the pattern and have no unit yet are compiled as one. A release optimises
# them at LEVEL, if there is one. Most of a build goes into headers and into optimising code whose speed does not matter,
# so a few large units at the right levels save much of it.
function(join_sources target unit pattern)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "${pattern}")
    foreach(source ${sources})
        get_source_file_property(taken ${source} UNITY_GROUP)
        if(NOT taken)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
        endif()
    endforeach()
    # Options on a file itself would keep it out of its unit, so they go on the file that CMake writes for the unit.
    # g++ can crash on a header that was precompiled at another level.
    if(ARGN AND NOT MSVC)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx PROPERTIES
            COMPILE_OPTIONS $<$<CONFIG:Release>:${ARGN}> SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()
