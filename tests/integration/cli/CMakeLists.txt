foreach(subject answers conventions generate peers)
  ninefold_python_test(cli.${subject} ${subject}_test.py)
endforeach()
