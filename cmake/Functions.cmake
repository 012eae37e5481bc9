# The functions that users call; docs/cmake.md describes them.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Parses the caller's arguments into arg_*, and starts its `command` with what all three share.
macro(_rocdl_bindgen_start subcommand single_values lists)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LLVM;CONFIG;${single_values}" "INTRINSICS;${lists}")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${CMAKE_CURRENT_FUNCTION}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_LLVM AND NOT arg_CONFIG)
    message(FATAL_ERROR "${CMAKE_CURRENT_FUNCTION} needs LLVM <tree>, or a CONFIG that names one")
  endif()
  set(command "$<TARGET_FILE:rocdl-bindgen::rocdl-bindgen>" ${subcommand})
  _rocdl_bindgen_pass(llvm LLVM)
  _rocdl_bindgen_pass(config CONFIG)
  _rocdl_bindgen_pass(intrinsics INTRINSICS)
  # A subproject must not pick up the config file of a project around it.
  if(NOT arg_CONFIG)
    list(APPEND command --no-config)
  endif()
endmacro()

function(_rocdl_bindgen_pass option keyword)
  foreach(value IN LISTS arg_${keyword})
    list(APPEND command "--${option}=${value}")
  endforeach()
  set(command "${command}" PARENT_SCOPE)
endfunction()

# Adds the rule that runs the caller's `command` into `directory`, and sets its `stamp`.
# `generate` keeps the times of unchanged files, so only a stamp can tell that it ran.
function(_rocdl_bindgen_generate target directory)
  set(stamp "${directory}.stamp")
  _rocdl_bindgen_pass(filter FILTER)
  _rocdl_bindgen_pass(templates TEMPLATES)

  # For Make, CMake adds each depfile to this list and drops nothing, so a deleted input would stay
  # out of date for ever.
  set(forget_old_inputs)
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    set(forget_old_inputs COMMAND "${CMAKE_COMMAND}" -E rm -f
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")
  endif()

  add_custom_command(OUTPUT "${stamp}"
    COMMAND ${command} --quiet "--output=${directory}"
            "--depfile=${directory}.d" "--depfile-target=${stamp}"
    ${forget_old_inputs}
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS rocdl-bindgen::rocdl-bindgen "$<TARGET_FILE:rocdl-bindgen::rocdl-bindgen>"
    DEPFILE "${directory}.d"
    BYPRODUCTS ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Generating ${target} with rocdl-bindgen"
    VERBATIM)
  set(stamp "${stamp}" PARENT_SCOPE)
endfunction()

# Appends to `list` the files that a templates folder gives under c/.
function(_rocdl_bindgen_list_c_files list folder)
  file(GLOB_RECURSE names ${ARGN} RELATIVE "${folder}" "${folder}/c/*.mustache")
  list(FILTER names EXCLUDE REGEX "/_[^/]*$")
  list(TRANSFORM names REPLACE "\\.mustache$" "")
  set(${list} ${${list}} ${names} PARENT_SCOPE)
endfunction()

function(rocdl_bindgen_add_tables target)
  _rocdl_bindgen_start(generate FILTER TEMPLATES)
  list(APPEND command --emit=c)
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${target}-generated")
  get_property(files GLOBAL PROPERTY ROCDL_BINDGEN_C_FILES)
  foreach(folder IN LISTS arg_TEMPLATES)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    _rocdl_bindgen_list_c_files(files "${folder}" CONFIGURE_DEPENDS)
  endforeach()
  list(REMOVE_DUPLICATES files)
  list(TRANSFORM files PREPEND "${directory}/")
  _rocdl_bindgen_generate(${target} "${directory}" ${files})

  add_library(${target} STATIC "${stamp}" ${files})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${directory}/c>")
  # CMake would pass over them in silence in a project of C++ alone.
  if(NOT CMAKE_C_COMPILER_LOADED)
    list(FILTER files INCLUDE REGEX "\\.c$")
    set_source_files_properties(${files} PROPERTIES LANGUAGE CXX)
  endif()
endfunction()

# Writes the initial cache of the dialect's build, so that it compiles as the caller does.
function(_rocdl_bindgen_write_cache file)
  set(names MLIR_DIR LLVM_DIR CMAKE_TOOLCHAIN_FILE CMAKE_SYSROOT CMAKE_PREFIX_PATH
    CMAKE_MAKE_PROGRAM CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES CMAKE_CXX_STANDARD
    CMAKE_C_COMPILER CMAKE_C_FLAGS CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_CXX_FLAGS)
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_CXX_FLAGS_${configuration}" name)
    list(APPEND names ${name})
  endforeach()
  set(cache "")
  foreach(name IN LISTS names)
    if(DEFINED ${name})
      string(APPEND cache "set(${name} [==[${${name}}]==] CACHE STRING \"\" FORCE)\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${file}" CONTENT "@cache@" @ONLY)
endfunction()

function(_rocdl_bindgen_use_mlir target)
  separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
  target_compile_definitions(${target} INTERFACE ${definitions})
  target_compile_features(${target} INTERFACE cxx_std_17)
  target_include_directories(${target} SYSTEM INTERFACE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  if(NOT LLVM_ENABLE_RTTI)
    target_compile_options(${target} INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  endif()
  if(TARGET MLIR AND LLVM_LINK_LLVM_DYLIB)
    target_link_libraries(${target} INTERFACE MLIR LLVM)
  else()
    target_link_libraries(${target} INTERFACE MLIRAMDGPUDialect MLIRGPUDialect
      MLIRLLVMCommonConversion MLIRLLVMDialect MLIRPass MLIRROCDLDialect MLIRTargetLLVMIRExport
      MLIRTargetLLVMIRImport MLIRTransformUtils)
  endif()
endfunction()

# The number of source files follows the number of ops, which is not known until `generate` has
# run. So the dialect builds through its own CMakeLists.txt, in a build inside this one.
function(rocdl_bindgen_add_dialect target)
  _rocdl_bindgen_start(generate "FILTER;DIALECT" TEMPLATES)
  if(NOT MLIR_INCLUDE_DIRS OR NOT MLIR_DIR)
    message(FATAL_ERROR "rocdl_bindgen_add_dialect: call find_package(MLIR REQUIRED CONFIG) first")
  endif()
  if(NOT arg_DIALECT)
    set(arg_DIALECT amdgcn)
  endif()
  list(APPEND command --emit=mlir "--dialect=${arg_DIALECT}")
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${target}-generated")
  set(build "${CMAKE_CURRENT_BINARY_DIR}/${target}-build")
  _rocdl_bindgen_generate(${target} "${directory}")
  _rocdl_bindgen_write_cache("${build}.cmake")

  set(library "${CMAKE_STATIC_LIBRARY_PREFIX}${arg_DIALECT}-dialect${CMAKE_STATIC_LIBRARY_SUFFIX}")
  get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(make "${CMAKE_COMMAND}" --build "${build}" --target)
  if(has_configurations)
    string(PREPEND library "$<CONFIG>/")
    set(make "${CMAKE_COMMAND}" --build "${build}" "--config=$<CONFIG>" --target)
  elseif(CMAKE_GENERATOR MATCHES "Makefiles")
    set(make "$(MAKE)" -C "${build}") # This spelling shares the outer make's job slots.
  endif()
  set(library "${build}/${library}")
  add_custom_command(OUTPUT "${library}.stamp"
    COMMAND "${CMAKE_COMMAND}" -S "${directory}/mlir" -B "${build}" -G "${CMAKE_GENERATOR}"
            -C "${build}.cmake" --log-level=WARNING --no-warn-unused-cli
    COMMAND ${make} ${arg_DIALECT}-dialect
    COMMAND "${CMAKE_COMMAND}" -E touch "${library}.stamp"
    DEPENDS "${stamp}" "${build}.cmake"
    BYPRODUCTS "${library}"
    COMMENT "Building the ${arg_DIALECT} dialect"
    USES_TERMINAL VERBATIM)

  add_library(${target} INTERFACE "${library}.stamp")
  target_include_directories(${target} SYSTEM INTERFACE
    "${directory}/mlir/include" "${build}/include")
  target_link_libraries(${target} INTERFACE "${library}")
  _rocdl_bindgen_use_mlir(${target})
endfunction()

function(rocdl_bindgen_add_check name)
  _rocdl_bindgen_start(check "WAVE;BASELINE;FAIL_ON" "PATHS;TARGETS;OPTIONS")
  _rocdl_bindgen_pass(target TARGETS)
  _rocdl_bindgen_pass(wave WAVE)
  _rocdl_bindgen_pass(baseline BASELINE)
  _rocdl_bindgen_pass(fail-on FAIL_ON)
  add_test(NAME ${name} COMMAND ${command} ${arg_OPTIONS} -- ${arg_PATHS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# Makes a program that is built already the one that the functions run.
function(_rocdl_bindgen_import program)
  if(NOT TARGET rocdl-bindgen::rocdl-bindgen)
    add_executable(rocdl-bindgen::rocdl-bindgen IMPORTED GLOBAL)
    set_target_properties(rocdl-bindgen::rocdl-bindgen PROPERTIES IMPORTED_LOCATION "${program}")
  endif()
endfunction()

cmake_policy(POP)
