foreach(subject IN ITEMS clock leaderboard racing refusals stall)
  ninefold_python_test(bots.${subject} ${subject}_test.py)
endforeach()
