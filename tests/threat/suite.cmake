if(TARGET gomoku_example_files)
  add_executable(check-proofs
    ${folder}/tool/check_proofs.c ${folder}/proof_checker.c ${folder}/position_memo.c)
  target_link_libraries(check-proofs PRIVATE test_support gomoku_example_files)
endif()
