# Installs the build into a fresh folder, runs the program from there, and builds the library's example against it.
set(scratch ${BUILD}/install-test)
file(REMOVE_RECURSE ${scratch})

function(expect pattern)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${BUILD} OUTPUT_VARIABLE printed ERROR_VARIABLE printed
                    RESULT_VARIABLE status)
    if(NOT status EQUAL 0 OR NOT printed MATCHES "${pattern}")
        message(FATAL_ERROR "${ARGN} should print ${pattern}, but ended with ${status} after:\n${printed}")
    endif()
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

expect("kernelscope.h" ${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/prefix)
expect("xor-svm" ${scratch}/prefix/${PROGRAM} list lessons)
expect("\"margin\": 1.41421356" ${scratch}/prefix/${PROGRAM} train --lesson xor-svm --json)

expect("--example" ${scratch}/prefix/${PROGRAM} --help)
string(REGEX MATCHALL "--[a-z][-a-z0-9]*" options "${printed}")
file(READ ${SOURCE}/resources/packaging/kernelscope.1 manual)
string(REPLACE "\\-" "-" manual "${manual}")
foreach(option ${options})
    if(NOT manual MATCHES "${option}[^-a-z]")
        message(FATAL_ERROR "The manual page does not have ${option}.")
    endif()
endforeach()

expect("Generating done" ${CMAKE_COMMAND} -S ${SOURCE}/docs/library-example -B ${scratch}/example -G ${GENERATOR}
       -DCMAKE_PREFIX_PATH=${scratch}/prefix -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}")
expect("xor" ${CMAKE_COMMAND} --build ${scratch}/example)
expect("coef 2 = 0.125, margin = 1.41421, f\\(2, 3\\) = -6" ${scratch}/example/xor)
