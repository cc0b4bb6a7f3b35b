target_sources(ninefold_desktop PRIVATE page_stack.cpp route.cpp top_bar.cpp window.cpp)
