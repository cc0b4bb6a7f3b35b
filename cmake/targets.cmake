# The two kinds of target that the modules declare.

function(ninefold_configure target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE ${NINEFOLD_WARNINGS})
endfunction()

# ninefold_library(NAME SOURCE...) declares the module ninefold::NAME.
function(ninefold_library name)
  add_library(ninefold_${name} STATIC ${ARGN})
  add_library(ninefold::${name} ALIAS ninefold_${name})
  ninefold_configure(ninefold_${name})
endfunction()

# ninefold_program(NAME SOURCE...) declares an installed program, built into bin/.
function(ninefold_program name)
  add_executable(${name} ${ARGN})
  ninefold_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  install(TARGETS ${name})
endfunction()
