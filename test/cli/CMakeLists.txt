ninefold_test(cli LINK sudoku::cli)

# The commands are tested in-process. This shows that the program itself starts and lists them.
add_test(NAME cli-program COMMAND ninefold-cli --help)
set_tests_properties(cli-program PROPERTIES PASS_REGULAR_EXPRESSION "solve.*check.*convert")
add_dependencies(test_cli ninefold-cli)
