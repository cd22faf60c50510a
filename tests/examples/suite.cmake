add_dependencies(test-examples quickstart frame-loop versus)
