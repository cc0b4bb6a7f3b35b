find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

ninefold_program(ninefold-server
  command_line.cpp main.cpp process.cpp reach_notice.cpp serve.cpp storage.cpp)
target_link_libraries(ninefold-server PRIVATE
  ninefold::net ninefold::service ninefold::store CLI11::CLI11 ICU::uc spdlog::spdlog)
