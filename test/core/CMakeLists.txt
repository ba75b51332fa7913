ninefold_test(core)
