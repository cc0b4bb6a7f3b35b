target_sources(ninefold_desktop PRIVATE language.cpp pattern.cpp steps.cpp text.cpp)

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

set(catalogues ninefold_de.ts ninefold_en.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
configure_file(catalogues.qrc catalogues.qrc @ONLY)
add_custom_command(
  OUTPUT catalogues.cpp
  COMMAND Qt6::rcc --name catalogues --output catalogues.cpp catalogues.qrc
  DEPENDS ${compiled} ${catalogues} ${CMAKE_CURRENT_BINARY_DIR}/catalogues.qrc
  COMMENT "Embedding the translations")

# Generated code is a target apart, so that our warnings and linter leave it alone.
add_library(ninefold_catalogues STATIC catalogues.cpp)
set_target_properties(ninefold_catalogues PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(ninefold_catalogues PRIVATE Qt6::Core)
target_link_libraries(ninefold_desktop PRIVATE ninefold_catalogues)
