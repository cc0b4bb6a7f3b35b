ninefold_test(grading SOURCES effort_test.cpp grade_test.cpp LIBRARIES ninefold::grading_support)
