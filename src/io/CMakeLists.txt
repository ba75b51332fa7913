find_package(pugixml REQUIRED)

ninefold_layer(io sudoku::game wx::base pugixml::pugixml)
