ninefold_test(generate LINK sudoku::generate)
