# How everything is compiled and linked: language level, warnings, cache and linker.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

set(NINEFOLD_WARNINGS
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
  -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wcast-qual
  # Counts are `int` and index standard containers.
  -Wno-sign-conversion
  # Designated initialisers leave out the members that keep their defaults.
  -Wno-missing-field-initializers
  # g++ 12 reports std::string concatenation as an overlapping copy (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # g++ takes each source of a unity build for a header, where a local type would be a fault.
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>
  # clang 19 reports what libstdc++ 12 itself uses inside std::stable_sort. g++ checks our own uses.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
  $<$<BOOL:${NINEFOLD_WERROR}>:-Werror>)

add_compile_definitions($<$<CONFIG:Debug>:_GLIBCXX_ASSERTIONS>)

find_program(NINEFOLD_CCACHE ccache)
if(NINEFOLD_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The sloppiness is what ccache needs to cache units that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
    CCACHE_SLOPPINESS=pch_defines,time_macros ${NINEFOLD_CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold NINEFOLD_HAVE_MOLD)
if(NINEFOLD_HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
