ninefold_layer(logic sudoku::core)
