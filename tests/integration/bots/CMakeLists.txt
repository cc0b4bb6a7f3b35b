foreach(subject IN ITEMS clock racing refusals stall)
  ninefold_python_test(bots.${subject} ${subject}_test.py)
endforeach()
