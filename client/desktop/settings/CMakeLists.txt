target_sources(ninefold_desktop PRIVATE settings.cpp settings_page.cpp)
