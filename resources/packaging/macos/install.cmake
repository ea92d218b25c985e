# Kernelscope.app. This has never been run. Qt's macdeployqt then copies the libraries into it; the workflow in .github shows how.
set(icon ${CMAKE_CURRENT_LIST_DIR}/kernelscope.icns)
target_sources(kernelscope PRIVATE ${icon})
set_source_files_properties(${icon} TARGET_DIRECTORY kernelscope PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist ${PROJECT_BINARY_DIR}/Info.plist @ONLY)
set_target_properties(kernelscope PROPERTIES OUTPUT_NAME Kernelscope MACOSX_BUNDLE_INFO_PLIST ${PROJECT_BINARY_DIR}/Info.plist)

set(resources Kernelscope.app/Contents/Resources)
install(TARGETS kernelscope BUNDLE DESTINATION .)
install_manual(${resources})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${packaging}/copyright DESTINATION ${resources})
