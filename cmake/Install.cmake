# What `cmake --install`, CPack and the wheel deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS rocdl-bindgen)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
# The last two are there to copy from: the program reads its own built-in ones.
install(DIRECTORY docs intrinsics templates TYPE DOC)

foreach(library IN LISTS static_libraries)
  install(FILES "${licence_of_${library}}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses"
    RENAME ${library}.txt)
endforeach()

if(has_manual)
  install(FILES "${PROJECT_BINARY_DIR}/manual/rocdl-bindgen.1"
    DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/manual/rocdl-bindgen"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()

# The package holds a host program and no library, so it serves builds for any architecture.
set(package_directory "${CMAKE_INSTALL_DATADIR}/cmake/rocdl-bindgen")
configure_package_config_file(cmake/rocdl-bindgen-config.cmake.in
  package/rocdl-bindgen-config.cmake
  INSTALL_DESTINATION "${package_directory}" PATH_VARS CMAKE_INSTALL_BINDIR
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/rocdl-bindgen-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_directory}")
install(FILES cmake/Functions.cmake DESTINATION "${package_directory}")

set(CPACK_GENERATOR TGZ)
# CPack takes both programs to work out what a .deb depends on.
find_program(ROCDL_BINDGEN_DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(ROCDL_BINDGEN_FILE file)
mark_as_advanced(ROCDL_BINDGEN_DPKG_SHLIBDEPS ROCDL_BINDGEN_FILE)
if(ROCDL_BINDGEN_DPKG_SHLIBDEPS AND ROCDL_BINDGEN_FILE)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The rocdl-bindgen maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Reads IntrinsicsAMDGPU.td, writes C tables and an MLIR dialect from it, checks an LLVM
tree or a project's sources before a merge, and migrates them after an LLVM bump.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Neither is linked: libclang is loaded for --parse and --header, and git is run to read a revision.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libclang1-22 | libclang1, git")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-22-dev, libmlir-22-dev, libclang-22-dev")
include(CPack)
