ninefold_test(io LINK sudoku::io)
