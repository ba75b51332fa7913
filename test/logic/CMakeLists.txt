ninefold_test(logic LINK sudoku::logic sudoku::search)
