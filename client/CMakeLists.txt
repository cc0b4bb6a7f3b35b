add_subdirectory(core)
if(NINEFOLD_DESKTOP)
  add_subdirectory(desktop)
endif()
