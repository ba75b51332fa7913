ninefold_test(search CORPUS LINK sudoku::search)
