ninefold_layer(search sudoku::core)
