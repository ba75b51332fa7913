ninefold_layer(game sudoku::search sudoku::logic)
