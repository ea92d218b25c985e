# CPack runs this on the installed files before it packs them. It does what Debian's policy asks beyond installing.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The library keeps the symbols that its users link to.
file(GLOB_RECURSE library ${usr}/libkernelscope_core.a)
set(strip ${CPACK_STRIP_PROGRAM} --remove-section=.comment --remove-section=.note)
run(${strip} ${usr}/bin/kernelscope)
run(${strip} --strip-debug --enable-deterministic-archives ${library})

# Every package has a changelog. Its date is in English, whatever the locale.
execute_process(COMMAND date --utc --rfc-email OUTPUT_VARIABLE now COMMAND_ERROR_IS_FATAL ANY)
set(changelog ${usr}/share/doc/kernelscope/changelog)
file(WRITE ${changelog} "kernelscope (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Package Kernelscope ${CPACK_PACKAGE_VERSION}. The Git history lists the changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}")

# A compressed file must hold no time stamp, but CMake writes one.
set(manual ${usr}/share/man/man1/kernelscope.1)
run(gzip --decompress ${manual}.gz)
run(gzip --best --no-name ${manual} ${changelog})

# The permissions must not depend on the umask of whoever packs.
run(chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY})
