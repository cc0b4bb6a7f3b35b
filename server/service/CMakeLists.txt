find_package(ICU REQUIRED COMPONENTS uc i18n)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# What the service needs from storage, transport and threads, for the modules that supply it.
add_library(ninefold_ports INTERFACE)
add_library(ninefold::ports ALIAS ninefold_ports)
target_link_libraries(ninefold_ports INTERFACE ninefold::rules)

ninefold_library(service secrets.cpp)
target_link_libraries(ninefold_service
  PUBLIC ninefold::ports ninefold::proto
  PRIVATE PkgConfig::sodium ICU::uc ICU::i18n spdlog::spdlog)
