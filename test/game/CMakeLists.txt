ninefold_test(game LINK sudoku::game)
