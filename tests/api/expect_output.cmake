# Fails unless `command` exits with 0 and prints what matches `expected`. CTest's own match ignores the exit code.
execute_process(COMMAND ${command} OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
if(NOT output MATCHES "${expected}")
  message(FATAL_ERROR "The output does not match ${expected}")
endif()
