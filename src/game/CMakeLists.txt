ninefold_layer(game sudoku::search)
