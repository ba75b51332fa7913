ninefold_test(io CORPUS LINK sudoku::io)
