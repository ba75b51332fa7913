ninefold_layer(core)
