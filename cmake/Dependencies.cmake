# Finds the libraries, and names every missing package in one message.

# Finds a library by its header, as the imported target rocdl-bindgen::<name>.
# Appends `package` to the caller's `missing_packages` when it is not there.
function(rocdl_bindgen_find_library name header package)
  string(MAKE_C_IDENTIFIER "ROCDL_BINDGEN_${name}" variable)
  string(TOUPPER "${variable}" variable)
  find_path(${variable}_INCLUDE_DIR ${header})
  find_library(${variable}_LIBRARY ${name})
  if(NOT ${variable}_INCLUDE_DIR OR NOT ${variable}_LIBRARY)
    set(missing_packages ${missing_packages} ${package} PARENT_SCOPE)
    return()
  endif()
  add_library(rocdl-bindgen::${name} UNKNOWN IMPORTED)
  set_target_properties(rocdl-bindgen::${name} PROPERTIES
    IMPORTED_LOCATION "${${variable}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${${variable}_INCLUDE_DIR}")
endfunction()

# Sets `result` to the licence that was installed with `archive`. A prefix may have a licence of its
# own, so the file must name the library's `author`.
function(rocdl_bindgen_find_licence result archive title package author)
  file(REAL_PATH "${archive}" archive)
  cmake_path(GET archive PARENT_PATH folder)
  # As Debian, Homebrew and most others lay them out.
  string(TOLOWER "${title}" title)
  foreach(prefix "${folder}/.." "${folder}/../..")
    file(GLOB candidates LIST_DIRECTORIES false "${prefix}/share/doc/${package}/copyright"
      "${prefix}/L[Ii][Cc]*" "${prefix}/share/licenses/${title}*/*" "${prefix}/share/doc/${title}/LIC*")
    foreach(candidate IN LISTS candidates)
      file(STRINGS "${candidate}" names_author REGEX "${author}" LIMIT_COUNT 1)
      if(names_author)
        file(REAL_PATH "${candidate}" candidate)
        set(${result} "${candidate}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

# Finds a library that the program links, as ROCDL_BINDGEN_STATIC asks. A static one is added to
# `static_libraries`, with its licence in `licence_of_<title>`.
function(rocdl_bindgen_link_library name header package title author)
  string(MAKE_C_IDENTIFIER "ROCDL_BINDGEN_${name}" variable)
  string(TOUPPER "${variable}" variable)
  if(ROCDL_BINDGEN_STATIC)
    find_library(${variable}_ARCHIVE lib${name}.a)
    set(archive "${${variable}_ARCHIVE}")
    set(licence "${${variable}_LICENSE}")
    if(archive AND NOT licence)
      rocdl_bindgen_find_licence(licence "${archive}" ${title} ${package} "${author}")
    endif()
    if(archive AND licence)
      set(${variable}_LIBRARY "${archive}")
      set(static_libraries ${static_libraries} ${title} PARENT_SCOPE)
      set(licence_of_${title} "${licence}" PARENT_SCOPE)
    elseif(ROCDL_BINDGEN_STATIC STREQUAL AUTO)
      message(STATUS "Linking ${title} as a shared library: no lib${name}.a with a licence was found")
      set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON PARENT_SCOPE)
    elseif(archive)
      message(SEND_ERROR "The licence of ${archive} must be installed with the program, and was not "
        "found. Set ${variable}_LICENSE to its path.")
    else()
      message(SEND_ERROR "ROCDL_BINDGEN_STATIC needs lib${name}.a, which Debian has in ${package}. "
        "Set ${variable}_ARCHIVE to its path.")
    endif()
  endif()
  rocdl_bindgen_find_library(${name} ${header} ${package})
  set(missing_packages ${missing_packages} PARENT_SCOPE)
endfunction()

set(missing_packages)
set(static_libraries)
rocdl_bindgen_link_library(yaml yaml.h libyaml-dev libyaml "Kirill Simonov")
rocdl_bindgen_link_library(pcre2-8 pcre2.h libpcre2-dev PCRE2 "University of Cambridge")
rocdl_bindgen_link_library(jansson jansson.h libjansson-dev jansson "Petri Lehtinen")

# libclang is loaded at run time, so only its header is needed, and that of 12 or newer will do.
set(has_libclang_header OFF)
if(ROCDL_BINDGEN_WITH_LIBCLANG)
  file(GLOB llvm_include_dirs /usr/lib/llvm-*/include /usr/lib*/llvm*/include
    /opt/homebrew/opt/llvm*/include /usr/local/opt/llvm*/include)
  list(SORT llvm_include_dirs COMPARE NATURAL ORDER DESCENDING)
  find_path(ROCDL_BINDGEN_LIBCLANG_INCLUDE_DIR clang-c/Index.h PATHS ${llvm_include_dirs})
  if(ROCDL_BINDGEN_LIBCLANG_INCLUDE_DIR)
    set(has_libclang_header ON)
  elseif(ROCDL_BINDGEN_WITH_LIBCLANG STREQUAL AUTO)
    message(STATUS "Building rocdl-bindgen without `check --parse` and `check --header`: they need "
      "libclang's header clang-c/Index.h (libclang-22-dev on Debian)")
  else()
    list(APPEND missing_packages libclang-22-dev)
  endif()
endif()

if(missing_packages)
  list(JOIN missing_packages " " missing_packages)
  message(FATAL_ERROR "rocdl-bindgen needs these packages (Debian's names): ${missing_packages}\n"
    "With Homebrew: brew install libyaml pcre2 jansson llvm")
endif()
