# Flags go on targets, never on the directory, so that a parent project's stay as they are.
add_library(rocdl-bindgen-flags INTERFACE)
target_compile_features(rocdl-bindgen-flags INTERFACE c_std_11)
target_compile_definitions(rocdl-bindgen-flags INTERFACE
  _GNU_SOURCE ROCDL_BINDGEN_VERSION="${PROJECT_VERSION}")
target_compile_options(rocdl-bindgen-flags INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  $<$<BOOL:${ROCDL_BINDGEN_WERROR}>:-Werror>)
if(ROCDL_BINDGEN_SANITIZE OR ROCDL_BINDGEN_FUZZ)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(rocdl-bindgen-flags INTERFACE ROCDL_BINDGEN_SANITIZED)
  target_compile_options(rocdl-bindgen-flags INTERFACE ${sanitizers} -O1 -g1 -fno-omit-frame-pointer
    $<$<BOOL:${ROCDL_BINDGEN_FUZZ}>:-fsanitize=fuzzer-no-link>)
  target_link_options(rocdl-bindgen-flags INTERFACE ${sanitizers})
endif()
set(CMAKE_C_STANDARD 11)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/include/*.h"
  "${PROJECT_SOURCE_DIR}/intrinsics/*.yaml"
  "${PROJECT_SOURCE_DIR}/templates/*.mustache"
  "${PROJECT_SOURCE_DIR}/templates/validator/*.[ch]")
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.c
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}"
          -DOUTPUT=embedded_files.c -P "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake"
  DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake"
  COMMENT "Embedding the YAML, templates and header"
  VERBATIM)

file(GLOB_RECURSE stage_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
set(cli_sources ${stage_sources})
list(FILTER stage_sources EXCLUDE REGEX "^cli/")
list(FILTER cli_sources INCLUDE REGEX "^cli/")
if(has_libclang_header)
  list(REMOVE_ITEM stage_sources support/libclang_absent.c)
else()
  list(REMOVE_ITEM stage_sources support/libclang.c support/libclang_calls.c support/libclang_types.c)
endif()

add_library(rocdl-bindgen-stages STATIC ${stage_sources} embedded_files.c)
target_include_directories(rocdl-bindgen-stages PUBLIC .)
if(has_libclang_header)
  target_include_directories(rocdl-bindgen-stages SYSTEM PRIVATE
    "${ROCDL_BINDGEN_LIBCLANG_INCLUDE_DIR}")
endif()
find_package(Threads REQUIRED)
target_link_libraries(rocdl-bindgen-stages PUBLIC rocdl-bindgen-flags
  rocdl-bindgen::yaml rocdl-bindgen::pcre2-8 rocdl-bindgen::jansson ${CMAKE_DL_LIBS}
  Threads::Threads)

set(commands ${cli_sources})
list(FILTER commands INCLUDE REGEX "^cli/commands/")
list(TRANSFORM commands REPLACE "^cli/commands/(.*)\\.c$" "COMMAND(\\1)")
list(JOIN commands "\n" commands)
file(CONFIGURE OUTPUT commands.inc CONTENT "${commands}\n")

add_executable(rocdl-bindgen ${cli_sources})
add_executable(rocdl-bindgen::rocdl-bindgen ALIAS rocdl-bindgen)
target_include_directories(rocdl-bindgen PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(rocdl-bindgen PRIVATE rocdl-bindgen-stages)
set_target_properties(rocdl-bindgen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The program writes its man page and completion from its table of commands. They come with each
# link, so that whoever has built the program can install it.
if(has_manual)
  set(manual "${PROJECT_BINARY_DIR}/manual")
  add_custom_command(TARGET rocdl-bindgen POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${manual}"
    COMMAND rocdl-bindgen manual --format man > "${manual}/rocdl-bindgen.1"
    COMMAND rocdl-bindgen manual --format bash > "${manual}/rocdl-bindgen"
    VERBATIM)
endif()
