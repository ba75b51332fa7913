ninefold_layer(generate sudoku::search sudoku::logic)
